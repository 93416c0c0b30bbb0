"""`facedown script`."""

import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from facedown import Message
from facedown.core.language.durations import DAY, seconds_in
from facedown.core.language.noise import tidy
from facedown.problem import Problem
from facedown.program.files import read_text
from facedown.simulation.room import Room

LONGEST_WAIT = 365 * DAY
_SPEECH = re.compile(r"(\w+) ?> ?(.*)")
_DIRECTIVE = re.compile(r"! ?(\w+) ?(.*?)(?: #.*)?")

Step = Callable[[], object]


def _directive(room: Room, name: str, value: str) -> Step:
    match name.lower():
        case "seed":
            if not re.fullmatch(r"-?[0-9]{1,100}", value):
                raise ValueError("seed takes a whole number")
            return lambda: room.random.seed(int(value))
        case "deck":
            for card, count in Counter(room.cards_named(value)).items():
                if count > max([1, *(game.deck.count(card) for game in room.games)]):
                    raise ValueError(f"{card} is given {count} times, and no deck has so many")
            return lambda: room.stack(value)
        case "wait":
            seconds = seconds_in(value)
            if seconds is None or seconds > LONGEST_WAIT:
                raise ValueError("wait takes a time of up to a year, like 90s, 10m, 2h or 1d")
            return lambda: room.wait(seconds)
    raise ValueError(f"there is no '! {name}'; there are seed, deck and wait")


def _step(room: Room, line: str) -> Step:
    if not line or line.startswith("#"):
        return lambda: None
    if speech := _SPEECH.fullmatch(line):
        name, text = speech[1].lower(), speech[2]
        return lambda: room.phone(name).says(re.sub("(?i){code}", room.code, text))
    if directive := _DIRECTIVE.fullmatch(line):
        return _directive(room, directive[1], directive[2])
    raise ValueError("expected 'name> message', '! directive' or '# comment'")


def _show(message: Message) -> None:
    for line in message.text.splitlines():
        print(f"{message.to}< {line}")


def run_script(path: Path) -> None:
    with Room(_strict=False) as room:
        steps = []
        for number, line in enumerate(read_text(path).split("\n"), 1):
            try:
                steps.append((line.strip(), _step(room, tidy(line))))
            except ValueError as error:
                raise Problem(f"{path}, line {number}: {error}") from None
        room.on_message = _show
        for line, step in steps:
            if line:
                print(line)
            step()
