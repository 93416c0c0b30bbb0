"""Recording walks, and replaying their inputs to see how the code has changed what people see."""

import json
from dataclasses import asdict
from difflib import unified_diff

import facedown
from tests.needs import ROOT
from tests.walk.walk import Walk
from tests.walk.world import World

FOLDER = ROOT / ".recordings"
INPUTS = 150


def _as_json(heard):
    return {"input": type(heard).__name__} | {k: v for k, v in asdict(heard).items() if v}


def _as_input(fields):
    return getattr(facedown, fields.pop("input"))(**fields)


def record(seed):
    FOLDER.mkdir(exist_ok=True)
    steps = Walk(seed).run(INPUTS).steps
    (FOLDER / f"{seed}.json").write_text(json.dumps(steps, default=_as_json))


def recorded_seeds():
    return sorted(int(path.stem) for path in FOLDER.glob("*.json"))


def _by_reader(seen):
    """Only the order of one reader's own messages matters."""
    return "\n".join(sorted(seen, key=lambda text: text.partition("<")[0])).splitlines()


def differences(seed):
    """Returns a diff for each step whose answers have changed."""
    recorded = json.loads((FOLDER / f"{seed}.json").read_text(), object_hook=_as_input)
    with World(seed) as world:
        for step, _ in recorded[1:]:
            world.do(step)
    found = []
    platforms = " ".join(f"{each.address}={each.platform}" for each in world.people)
    for (step, before), (_, now) in zip(recorded, world.steps, strict=True):
        if diff := list(unified_diff(_by_reader(before), _by_reader(now), lineterm=""))[2:]:
            found.append("\n".join([f"== {seed} ({platforms}): {World.describe(step)}", *diff]))
    return found
