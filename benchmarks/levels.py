"""How hard each computer player is, and how long games last. docs/playtest.md gives the method.

python benchmarks/levels.py [GAMES [NAME ...]]
"""

import sys
from collections import Counter
from statistics import median, quantiles

from facedown.playtest.findings import Rate
from facedown.playtest.trials import trial
from facedown.plugins.loading import Plugins

TABLES = [
    ("smart", "random", ""),
    ("smart", "fair", ""),
    ("fair", "easy", ""),
    ("random", "easy", ""),
    ("random", "fair", ""),
    ("random", "smart", ""),
    ("casual", "casual", ""),
    ("casual", "casual", "quick"),
]
"""One player, the three others, and a preset."""


def main(games="1000", *names):
    installed = Plugins().games()
    for game in map(installed.get, names or installed):
        for one, others, preset in TABLES:
            settings, wins, ends = game.presets.get(preset, {}), 0, []
            for number in range(int(games)):
                # The one player takes each seat in turn, since a seat may have an edge.
                players = [one if seat == number % 4 else others for seat in range(4)]
                ends.append(trial(game, players, settings, f"0/{number}"))
                wins += number % 4 in ends[-1].outcome.winners
            facts = [
                f"wins {Rate.of(wins, len(ends))}",
                f"median {median(each.decisions for each in ends):g} decisions",
                str(dict(Counter(each.outcome.ending for each in ends))),
            ]
            if thinking := [seconds for each in ends for seconds in each.smart_seconds]:
                facts.append(f"p99 of a smart move {1000 * quantiles(thinking, n=100)[-1]:.2f} ms")
            print(game.name, preset, f"{one} against {others}:", "; ".join(facts), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
