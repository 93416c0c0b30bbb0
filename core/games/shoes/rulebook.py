"""What `RULES` says about Shoes, and what a first game begins with."""

from facedown import Refusal, Text, briefly, by_topic, joined, phrase
from facedown.core.games.shoes.wording import ONE_MATCH

_FULL_PRIMER = phrase(
    "Shoes: get a run of 5 (any suits, Ace high or low) in 4 rounds.\n"
    "Each round a Frenemy deals extra cards and sits out: 2-9 is an insult, 10-A a compliment. The "
    "complimented {ASK} for a value (or two: 8 or K); the insulted can't refuse. I speak for you "
    "unless you add words. Examples are random; {HINT} advises."
)
_IN_SHORT = phrase(
    "Get a run of 5 values in 4 rounds. Each round a Frenemy gives the others a card: 2-9 insults, "
    "10-A compliments. The complimented may {ASK} for a value; the insulted can't refuse."
)
PRIMER = briefly(_FULL_PRIMER, _IN_SHORT)
_WHOLE = phrase(
    "Shoes: collect a run of 5 values in 4 rounds. Suits don't matter; Ace is high or low.\n"
    "Each round the Frenemy must {PAY} the others a card: 2-9 insults, 10-A compliments.\n"
    "Each complimented player may then {ASK} one other for 8, 8 or K, or 8-10. The complimented "
    "may refuse or name a price; the insulted must give. If all were insulted, each may {SWAP} "
    "blind."
)
_SCORING = phrase(
    "After round 4, a run of 5 is safe, 4 loses 1 of your 3 Cool Points, less loses 2. If all make "
    "5, all lose 1.\n"
    "At 0 you're a ghost: you play on but can't win. Last one with points wins."
)

_TOPICS = {
    "short": _IN_SHORT,
    "frenemy": phrase(
        "The Frenemy draws 3 extra cards, gives one to each other player, and sits out that "
        "round's trades. The job passes left each round."
    ),
    "pay status": phrase(
        "As Frenemy, {PAY} Bob 4C gives Bob one of your 3 extra cards, to keep. Only he sees it, "
        "but everyone hears whether it was an insult (2-9) or a compliment (10-A)."
    ),
    "insult insulted": phrase(
        "Getting 2 to 9 from the Frenemy is an insult. For that round you can't start a trade, "
        "unless all three were insulted, and you can't refuse one."
    ),
    "compliment complimented": phrase(
        "Getting 10 to Ace from the Frenemy is a compliment. For that round you may start one "
        "trade, and may refuse anyone else's."
    ),
    "ask trade trading want request": phrase(
        "If complimented, you get one try a round: {ASK} Bob 8, 8 or K, or 8-10. A complimented "
        "player may say {NO} or name a price. Every trade is one card for one."
    ),
    "demand miss": phrase(
        "To {ASK} an insulted player is a demand. If they hold the value they must give it, and "
        "you give back any card. If not, your trade is spent."
    ),
    "give price refuse no": phrase(
        "Asked for a value, {GIVE} 8C offers it for any card, and {GIVE} 8C FOR K names your "
        "price. Nothing moves until both agree. If complimented, you may say {NO}."
    ),
    "swap blind": phrase(
        "If all three were insulted, each may {SWAP} Bob 4C. Bob must give a card back, without "
        "seeing yours."
    ),
    "pass": phrase("Passing costs nothing but your trade for this round."),
    "run straight ace suit": phrase(
        "A run is values in a row, in any suits, like 6 7 8 9 10. Ace is high or low, but a run "
        "can't wrap round it."
    ),
    "points point cool score scoring win": phrase(
        "You start with 3 Cool Points. After round 4, a run of 5 is safe, 4 loses 1, and less "
        "loses 2. If all make 5, all lose 1. Last one with points wins."
    ),
    "round match": phrase(
        "A match is a deal of five cards, and 4 rounds. Then runs are scored, and the next match "
        "is dealt, until at most one player has Cool Points."
    ),
    "ghost": phrase(
        "With no Cool Points you're a ghost. You can't win, but you still trade and take your "
        "turn as Frenemy, so you can spoil other people's runs."
    ),
}


def on(topic: str, *, is_one_match: bool) -> Text:
    if not topic:
        return joined("\n", [_WHOLE, ONE_MATCH if is_one_match else _SCORING])
    instead = {"points point cool score scoring win ghost": ONE_MATCH} if is_one_match else {}
    if text := by_topic(topic, _TOPICS | instead):
        return text
    raise Refusal(
        phrase(
            "I have nothing on that. Try {RULES} with frenemy, pay, insult, compliment, ask, "
            "demand, give, swap, pass, run, points, round or ghost."
        )
    )
