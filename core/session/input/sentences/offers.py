"""What a sender could mean just now: the game's moves, and the commands that they can use."""

from contextlib import suppress

from facedown.core.games.game import choices
from facedown.core.games.setting import Setting
from facedown.core.language.lexicon import Cue
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.matching import Offer
from facedown.core.language.sentences.sentence import Mark, Sentence
from facedown.core.language.sentences.terms import Named
from facedown.core.language.verbs import Options, Verb
from facedown.core.session.commands import (
    adjusting,
    joining,
    leaving,
    locale,
    menu,
    opening,
    personal,
)
from facedown.core.session.commands.at_table import SAY
from facedown.core.session.commands.command import Effect
from facedown.core.session.commands.guidance import NEVERMIND
from facedown.core.session.context import drafts
from facedown.core.session.context.actor import Actor
from facedown.core.session.input import threads
from facedown.core.session.records.table import Phase


def of_the_game(actor: Actor) -> list[Offer]:
    sitting, seat = actor.sitting, actor.seat
    if not sitting or seat is None or not sitting.table.running:
        return []
    offered, prompt, draft = sitting.match.offered(seat), actor.prompt, drafts.unfinished(actor)
    usual = next(iter(prompt.moves)) if prompt else None
    view, names = sitting.match.view(seat), sitting.match.names
    offers = [
        Offer(verb(), offered.get(verb), expected=verb is usual or (verb.bare and not prompt))
        for verb in sitting.game.verbs
        if not verb.preference
        if verb in offered or verb.slots or not prompt or sitting.game.explain(view, verb(), names)
    ]
    if draft and draft.verb in offered:
        with suppress(Refusal):
            # Bare values are an answer to the question that is open, or start that move afresh.
            answer = Offer(draft, sitting.match.check(seat, draft), expected=True)
            return [
                answer,
                *(each._replace(expected=each.start.verb is draft.verb) for each in offers),
            ]
    return offers


def of_the_host(actor: Actor, sentence: Sentence) -> list[Offer]:
    draft, offers = drafts.unfinished(actor), []
    hinted = {mark.meaning.verb for mark in sentence.find(Cue)}
    if sentence.find(Named):
        hinted |= {opening.NEW.name, adjusting.SET.name}
    if draft:
        hinted.add(draft.verb.name)
    for command in menu.usable(actor, hinted):
        verb = command.verb
        if command.effect is Effect.LOOK or not _is_apt(actor, verb):
            continue
        start = verb("me") if verb is personal.FORGET else verb()
        is_expected = verb is opening.NEW or draft == start
        offers.append(Offer(start, _options(actor, verb, sentence), is_expected))
        if verb is adjusting.SET:
            others = actor.context.setup.games.keys() - {actor.at_table().table.game}
            offers.append(Offer(verb("game"), choices(others), expected=True))
    suggestion = threads.suggested(actor)
    if suggestion:
        offers.append(Offer(threads.NO(), {}))
    if suggestion or (threads.YES.name in hinted and threads.yes_to_prompt(actor)):
        offers.append(Offer(threads.YES(), {}))
    return offers


def _is_apt(actor: Actor, verb: Verb) -> bool:
    """Some commands are allowed at times when nobody would mean them."""
    sitting = actor.sitting
    if verb is NEVERMIND:
        return bool(actor.thread)
    if verb is adjusting.SET:
        return actor.at_table().table.phase is not Phase.PLAYING
    if verb is opening.DEAL:
        return actor.at_table().table.phase is Phase.LOBBY
    if verb in (opening.NEW, joining.JOIN):
        return not actor.group and (verb is opening.NEW or not sitting)
    # `requests` finds those that carry words of the player's own, and `stopping` the last.
    return verb not in (
        SAY,
        personal.NAME,
        personal.TALK,
        locale.SLEEP,
        locale.ZONE,
        personal.USE,
        locale.LANG,
        personal.OPTOUT,
    )


def _options(actor: Actor, verb: Verb, sentence: Sentence) -> Options:
    games = choices(actor.context.setup.games)
    if verb is opening.NEW:
        return games
    if verb is adjusting.BOT:
        return choices(range(2, 5))
    if verb is leaving.KICK:
        return choices(name.seat for name in actor.names if name.seat != actor.seat)
    if verb is adjusting.SET:
        sitting = actor.at_table()
        settings = [setting for setting, _ in sitting.settings] if sitting.has_game else []
        named = {mark.meaning.value for mark in sentence.find(Named)}
        return {
            each.name: choices(_values_for(each, sentence))
            for each in settings
            if each.name in named
        } | dict(choices(sitting.game.presets if settings else ()))
    return {}


def _values_for(setting: Setting, sentence: Sentence) -> list[str]:
    """Mark each value of the setting that the sentence names, such as `off` or `2 days`."""
    words, values = [sentence.lexicon.english(word) for word in sentence.words], []
    for start, word in enumerate(words):
        # "An hour" is one of them.
        is_one = sentence.words[start] in sentence.lexicon.determiners
        for length in (2,) if is_one else (2, 1):
            first = "1" if is_one else word
            with suppress(Refusal):
                values.append(setting.check(" ".join([first, *words[start + 1 : start + length]])))
                end = min(start + length, len(words))
                sentence.add(Mark(start, end, Named(values[-1])))
                break
    return values
