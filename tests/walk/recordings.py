"""Recording walks, and replaying their inputs to see how the code has changed what people see."""

import pickle
from difflib import unified_diff

from tests.needs import ROOT
from tests.walk.walk import Walk
from tests.walk.world import World

FOLDER = ROOT / ".recordings"
INPUTS = 150


def record(seed):
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{seed}.pickle").write_bytes(pickle.dumps(Walk(seed).run(INPUTS).steps))


def recorded_seeds():
    return sorted(int(path.stem) for path in FOLDER.glob("*.pickle"))


def _by_reader(seen):
    """Only the order of one reader's own messages matters."""
    return "\n".join(sorted(seen, key=lambda text: text.partition("<")[0])).splitlines()


def differences(seed):
    """Returns a diff for each step whose answers have changed."""
    recorded = pickle.loads((FOLDER / f"{seed}.pickle").read_bytes())
    with World(seed) as world:
        for step, _ in recorded[1:]:
            world.do(step)
    found = []
    platforms = " ".join(f"{each.address}={each.platform}" for each in world.people)
    for (step, before), (_, now) in zip(recorded, world.steps, strict=True):
        if diff := list(unified_diff(_by_reader(before), _by_reader(now), lineterm=""))[2:]:
            found.append("\n".join([f"== {seed} ({platforms}): {World.describe(step)}", *diff]))
    return found
