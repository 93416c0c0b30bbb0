"""Run many walks: `python -m tests.walk --inputs 100000`."""

import argparse
import logging
from concurrent.futures import ProcessPoolExecutor

from tests.walk.walk import Walk

INPUTS_IN_A_WALK = 500


def failure(seed):
    logging.disable()
    walk = Walk(seed)
    try:
        walk.run(INPUTS_IN_A_WALK)
    except Exception as error:
        return "\n".join([*walk.transcript[-8:], f"seed {seed}: {error!r}", ""])
    return ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0, help="the first walk's")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + max(1, given.inputs // INPUTS_IN_A_WALK))
    with ProcessPoolExecutor() as pool:
        failures = list(filter(None, pool.map(failure, seeds)))
    print(*failures, f"{len(failures)} of {len(seeds)} walks failed", sep="\n")
    return bool(failures)


if __name__ == "__main__":
    raise SystemExit(main())
