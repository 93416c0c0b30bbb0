"""Answers for the form that registers an SMS sender with US carriers."""

from collections.abc import Iterable

from facedown import Traits, carriers
from facedown.adapters.sms.twilio.adapter import TwilioAdapter
from facedown.core.games.match import AnyGame
from facedown.playtest.trials import Texting, by_text


def _samples(game: AnyGame, traits: Traits) -> list[str]:
    """Returns an invitation, a newcomer's first text and a turn, from a simulated game."""
    sent, _ = by_text(game, ["casual"] * 4, {}, seed=1, traits=traits)
    welcome = next(each for each in sent if each.to != sent[0].to)
    prompts = [each for each in sent if each.example and not each.text.startswith("(")]
    prompts = [each for each in prompts if '"' in each.text] or prompts
    return [each.text for each in (sent[0], welcome, prompts[len(prompts) // 2])]


def answers(sms: TwilioAdapter, games: Iterable[AnyGame]) -> dict[str, str]:
    brand, pages = sms.settings.brand, sms.pages
    number, greeting = sms.settings.number or "our number", str(sms.traits.greeting)
    contact = f", or contact {sms.settings.contact}" if sms.settings.contact else ""
    built_in = [game for game in games if game.name in ("abide", "shoes")]
    samples = [each for game in built_in[:1] for each in _samples(game, sms.traits)]
    samples = [each.replace(Texting.NUMBER, number) for each in samples]
    return {
        "Description": f"{brand} deals turn-based card games for friends and families by text. "
        "Players who have texted us are sent their cards, their turns, reminders and the other "
        "players' moves and remarks. There is no marketing, gambling, stake or prize.",
        "How people consent": f"They text NEW, or JOIN and a table's code, to {number}, as "
        f"{pages.terms_url} tells them. That page gives the purpose, the frequency, the rates "
        "notice, HELP and STOP. Nobody is texted who has not texted first. "
        f"Privacy policy: {pages.privacy_url}",
        "Terms": pages.terms_url,
        "Privacy policy": pages.privacy_url,
        "Opt-in keywords": "NEW, JOIN, START",
        "Opt-in message": greeting,
        "Opt-out keywords": ", ".join(carriers.STOP),
        "Opt-out message": f"{brand}: you will get no more texts. Reply START to return.",
        "Help keywords": ", ".join(carriers.HELP),
        "Help message": f"{brand}: card games. Reply MENU for what you can do{contact}. "
        "Message and data rates may apply. Reply STOP to opt out.",
        "Links and phone numbers": "Yes: an invitation gives this number, and may have links.",
        **{f"Sample {place}": sample for place, sample in enumerate(samples, 1)},
    }
