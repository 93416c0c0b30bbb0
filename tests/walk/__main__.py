"""Run many walks, record them, or compare today's code with the recordings."""

import argparse
import logging
from concurrent.futures import ProcessPoolExecutor

from tests.walk import recordings
from tests.walk.walk import Walk

INPUTS_IN_A_WALK = 500


def failures(seed):
    walk = Walk(seed)
    try:
        walk.run(INPUTS_IN_A_WALK)
    except Exception as error:
        return ["\n".join([*walk.transcript[-8:], f"seed {seed}: {error!r}"])]
    return []


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", nargs="?", choices=["check", "record", "compare"], default="check")
    parser.add_argument("--inputs", type=int, default=45_000, help="in all")
    parser.add_argument("--seed", type=int, default=0, help="the first walk's")
    given = parser.parse_args()
    work, each = {
        "check": (failures, INPUTS_IN_A_WALK),
        "record": (recordings.record, recordings.INPUTS),
        "compare": (recordings.differences, recordings.INPUTS),
    }[given.task]
    seeds = range(given.seed, given.seed + max(1, given.inputs // each))
    if given.task == "compare" and not (seeds := sorted({*seeds} & {*recordings.recorded_seeds()})):
        return "There is nothing to compare with. Run `record` before you change the code."
    with ProcessPoolExecutor(initializer=logging.disable) as pool:
        found = list(filter(None, pool.map(work, seeds)))
    print(*(report for reports in found for report in reports), sep="\n\n")
    print(f"{len(found)} of {len(seeds)} walks have something to report.")
    return bool(found)


if __name__ == "__main__":
    raise SystemExit(main())
