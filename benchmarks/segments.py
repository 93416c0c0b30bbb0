"""What a game costs by SMS. docs/sms.md gives the method.

python benchmarks/segments.py [GAMES [LANGUAGE]]
"""

import sys

from facedown.playtest.trials import BRISK_SECONDS, bill
from facedown.plugins.loading import Plugins

SEATS, PACES = 4, {"brisk": BRISK_SECONDS, "slow": 1800}
ROWS = [
    ("abide", "quick", "casual"),
    ("abide", "quick", "random"),
    ("abide", "", "casual"),
    ("abide", "", "random"),
    ("shoes", "quick", "casual"),
    ("shoes", "", "casual"),
    ("shoes", "", "random"),
    ("eights", "quick", "casual"),
    ("eights", "", "casual"),
    ("gofish", "quick", "casual"),
    ("gofish", "", "casual"),
    ("hearts", "quick", "casual"),
    ("hearts", "", "casual"),
]


def main(games=200, language=None):
    """With a language: only casual players at a brisk pace."""
    for name, preset, player in (row for row in ROWS if not language or row[2] == "casual"):
        game = Plugins().games()[name]
        for pace, seconds in list(PACES.items())[: 1 if language else 2]:
            settings = game.presets.get(preset, {})
            cost = bill(game, [player] * SEATS, settings, 0, int(games), seconds, language or "en")
            print(
                f"{name} {preset or 'default'}, {player}, {pace}: {cost.segments / SEATS:.1f} "
                f"segments a seat; {cost.segments / cost.decisions:.2f} for each of "
                f"{cost.decisions:.0f} decisions; {cost.texts:.0f} texts"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
