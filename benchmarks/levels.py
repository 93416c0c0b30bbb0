"""How hard each computer player is, and how long games last. docs/playtest.md gives the method.

python benchmarks/levels.py [GAMES]
"""

import sys
from collections import Counter
from statistics import median

from facedown.playtest.findings import Rate
from facedown.playtest.trials import trial
from facedown.plugins.loading import Plugins

LEVELS = ("easy", "fair", "smart")
TABLES = [
    ("abide", ["casual"] * 4, {"penalty": "1"}),
    *((game, ["random", *[level] * 3], {}) for game in ("abide", "shoes") for level in LEVELS),
    *((game, ["smart", *["random"] * 3], {}) for game in ("abide", "shoes")),
    ("abide", ["random"] * 5, {}),
    ("abide", ["casual"] * 4, {}),
]


def main(games=1000):
    for name, players, settings in TABLES:
        game = Plugins().games()[name]
        ends = [trial(game, players, settings, f"0/{number}") for number in range(games)]
        outcomes = [each.outcome for each in ends]
        facts = [
            f"seat 1 wins {Rate.of(sum(0 in each.winners for each in outcomes), games)}",
            f"median {median(each.decisions for each in ends):g} decisions",
            *([f"{median(len(e.state.history) for e in ends):g} turns"] if name == "abide" else []),
            str(dict(Counter(each.ending for each in outcomes))),
        ]
        print(name, ",".join(players), settings or "", "; ".join(facts), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
