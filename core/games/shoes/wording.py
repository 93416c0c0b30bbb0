"""The longer things that Shoes says."""

from facedown.core.games.shoes.runs import span
from facedown.core.games.shoes.state import ROUNDS, SEATS, View
from facedown.core.language.text import flourish
from facedown.core.language.verbs import Names

PRIMER = """\
Shoes: collect 5 values in a row (any suits) in 4 rounds, or lose Cool Points. Last one \
with any wins.
Each round a Frenemy gives everyone a card: 2-9 is an insult, 10-A a compliment. The \
complimented start the trades. RULES says more."""

RULES = """\
Shoes: collect 5 values in a row in 4 rounds. Suits don't matter; Ace is high or low.
Each round the Frenemy PAYs the others a card: 2-9 insults, 10-A compliments.
Each complimented player may then ASK one other for 8, 8 or K, or 8-10. The complimented may \
refuse or name a price; the insulted must give. If all were insulted, each may SWAP blind.
After round 4, a run of 5 is safe, 4 loses 1 of your 3 Cool Points, less loses 2. If all make \
5, all lose 1.
At 0 you're a ghost: you play on but can't win. Last one with points wins."""


def status(complimented: bool) -> str:
    return "complimented" if complimented else "insulted"


def payment(frenemy: str, receiver: str, complimented: bool, words: str) -> str:
    emoji, verb = ("💐", "compliments") if complimented else ("👞", "insults")
    return f'{flourish(emoji)}{frenemy} {verb} {receiver}: "{words}"'


def score(name: str, run: tuple[int, ...], lost: int, left: int) -> str:
    result = f"loses {lost}" if lost else "safe"
    standing = f"{left} left" if left else "now a ghost"
    return f"{name}: run of {len(run)} ({span(run)}), {result}, {standing}."


def board(view: View, names: Names) -> str:
    mats = [f"Match {view.match}, round {view.round} of {ROUNDS}"]
    for seat in SEATS:
        points = view.points[seat]
        facts = [f"{points} Cool" if points else "ghost", f"{view.counts[seat]} cards"]
        if seat == view.frenemy:
            facts.append("Frenemy")
        elif seat in view.complimented:
            facts.append(status(view.complimented[seat]))
        mats.append(f"{names[seat]}: {', '.join(facts)}")
    return "\n".join(mats)
