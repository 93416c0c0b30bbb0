"""The host's answers to what newcomers ask. Each language's `[topics]` lists the questions."""

from facedown.core.cards import CARDS, Rank
from facedown.core.language.phrases import Duration, Text, Typed, joined, phrase
from facedown.core.language.slots import SUIT_NAMES
from facedown.core.session.context.actor import Actor
from facedown.core.session.presenters import wording
from facedown.core.session.views import footers

_ANSWERS = {
    "cost": phrase("I charge nothing. Your own phone plan's usual rates apply."),
    "privacy": phrase(
        "Only you see your cards and any secret, until the game itself shows them. The others see "
        "your name and what you play, but not your number. {FORGET} ME erases you."
    ),
    "letters": wording.CARD_LETTERS,
    "ace": phrase("Ace is high."),
    "hand": phrase("Your cards come after the deal."),
    "texts": phrase(
        "{QUIET} sends the news only with your turn. {SLEEP} 22-8 keeps the night quiet. {AWAY} "
        "has the computer play for you, and STOP ends all texts."
    ),
    "invite": phrase(
        "Anyone can come. {NEW} opens a table, and gives you a code for them to {JOIN}."
    ),
    "app": phrase("There is nothing to install. You play by replying to me."),
}
_PICTURES = {
    Rank.JACK: phrase("Jack"),
    Rank.QUEEN: phrase("Queen"),
    Rank.KING: phrase("King"),
    Rank.ACE: phrase("Ace"),
}


def _what_now(actor: Actor) -> Text | None:
    if actor.seat is None or actor.group:
        return None
    if not actor.prompt:
        return phrase("It's not your move just now. You can ask me about the game, or chat.")
    sitting, seat = actor.seated()
    example = sitting.match.example(seat)
    return phrase(
        "It's your turn. Reply with a move, like {move}. {HINT} suggests a good one.",
        move=example.text(actor.names, bare=example.verb.bare),
    )


def _games(actor: Actor) -> Text:
    games = list(actor.context.setup.games)
    if actor.seat is None:
        return phrase("We have {games}. To open a table: {NEW} {game}", games=games, game=games[0])
    other = next((each for each in games if each != actor.table.game), games[0])
    change = joined(" ", [Typed("game"), other])
    return phrase(
        "We have {games}. Between games, {SET} {what} changes to one.", games=games, what=change
    )


def _host(actor: Actor) -> Text | None:
    """Says what the host is. Someone with no table gets the welcome instead."""
    who = phrase("I'm a computer program that deals cards for you and your friends.")
    return who if actor.sitting else None


def _seats(actor: Actor) -> Text | None:
    most = actor.sitting and actor.sitting.game.seats[-1]
    return phrase("This game seats up to {count} players.", count=most) if most else None


def _pace(actor: Actor) -> Text | None:
    if not actor.sitting:
        return None
    if actor.is_in_a_game and actor.table.countdown:
        return footers.who_is_awaited(actor)
    if not (allowed := actor.sitting.time_allowed):
        return phrase("There is no time limit at this table.")
    return phrase(
        "The time limit for a move is {time}. After that, the computer makes it for you.",
        time=Duration(allowed),
    )


_WORKED_OUT = {"now": _what_now, "games": _games, "host": _host, "seats": _seats, "pace": _pace}


def on(actor: Actor, topic: str) -> Text | None:
    if card := CARDS.get(topic.upper()):
        value, suit = _PICTURES.get(Rank(card.rank), card.rank), SUIT_NAMES[card.suit]
        return phrase("{code} is the {value} of {suit}.", code=card, value=value, suit=suit)
    return _WORKED_OUT[topic](actor) if topic in _WORKED_OUT else _ANSWERS.get(topic)
