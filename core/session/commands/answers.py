"""The host's answers to what newcomers ask. Each language's `[topics]` lists the questions."""

from facedown.core.cards import CARDS, Rank
from facedown.core.language.phrases import Text, Typed, joined, phrase
from facedown.core.language.slots import SUIT_NAMES
from facedown.core.session.context.actor import Actor
from facedown.core.session.presenters import wording

_ANSWERS = {
    "cost": phrase("I charge nothing. Your own phone plan's usual rates apply."),
    "privacy": phrase(
        "Only you see your cards and any secret, until the game itself shows them. The others see "
        "your name and what you play, but not your number."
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
    "host": phrase(
        "I'm a computer program that deals cards and keeps score for you and your friends."
    ),
    "app": phrase("There is nothing to install. You play by replying to me."),
    "pace": phrase("There's no rush: a prompt says when it is due. After that, I move for you."),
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
        return phrase(
            "It's not your move just now. {RULES} explains the game, and {MENU} the rest."
        )
    sitting, seat = actor.seated()
    example = sitting.match.example(seat)
    return phrase(
        "It's your turn. Reply with a move, like {move}. {HINT} suggests a good one, and {RULES} "
        "explains the game.",
        move=example.text(actor.names, bare=example.verb.bare),
    )


def _games(actor: Actor) -> Text:
    games = list(actor.context.setup.games)
    if actor.seat is None:
        return phrase("We have {games}. To open a table: {NEW} {game}", games=games, game=games[0])
    other = next((each for each in games if each != actor.at_table().table.game), games[0])
    change = joined(" ", [Typed("game"), other])
    return phrase(
        "We have {games}. Between games, {SET} {what} changes to one.", games=games, what=change
    )


def on(actor: Actor, topic: str) -> Text | None:
    if card := CARDS.get(topic.upper()):
        value, suit = _PICTURES.get(Rank(card.rank), card.rank), SUIT_NAMES[card.suit]
        return phrase("{code} is the {value} of {suit}.", code=card, value=value, suit=suit)
    if topic == "now":
        return _what_now(actor)
    if topic == "seats" and actor.sitting:
        seats = actor.sitting.game.seats
        return phrase("This game seats up to {count} players.", count=seats[-1])
    return _games(actor) if topic == "games" else _ANSWERS.get(topic)
