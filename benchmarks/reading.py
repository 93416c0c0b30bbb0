"""How long a text takes to read. docs/performance.md gives the method.

python benchmarks/reading.py
"""

from itertools import cycle, islice
from statistics import median
from time import perf_counter
from unittest.mock import patch

from facedown.core.language.noise import LONGEST_MESSAGE
from facedown.core.session.input import readings, typed
from facedown.testing import Room

REPEATS = 15
SHOES = ["new shoes", "bot 3", "deal ann"]
SITUATIONS = {
    "Abide, picking a rule": ["new abide", "bot 4", "deal"],
    "Abide, a turn": ["new abide", "bot 4", "deal", "rule any"],
    "Shoes, paying": SHOES,
}
SENTENCES = [
    "Sorry I was at the shops, shall I play the queen of spades?",
    "I think Vera's rule might be evens and odds",
    "what does the VIP lounge mean again",
    "maybe give Salty the 4 and tell him that his hat is a crime",
    "we are all going to the beach on Saturday if the weather holds",
    "not the 7 or the king, the ten of hearts I guess?",
]
PIECES = [
    "7h ", "vera 8 ", "vera salty 8 9 4h k vip skip ", "a", "x ", "pay vera ", "7h\n", '" ', "' ",
    "escalatoin ", "no wait 9 ", "please ", "I'm Sue ", "sent from my ", "?", "٧ ",
]  # fmt: skip


def milliseconds(commands, text):
    """Until its likeliest moves are known, and until it is answered. There is no database in it."""
    read, answered = [], []

    def timed(sender, heard, hear=typed.hear):
        ends = []

        def likeliest(*given, weigh=readings.likeliest):
            found = weigh(*given)
            ends.append(perf_counter())
            return found

        with patch.object(readings, "likeliest", likeliest):
            began = perf_counter()
            result = hear(sender, heard)
            answered.append(1000 * ((ended := perf_counter()) - began))
        read.append(1000 * (max(ends, default=ended) - began))
        return result

    with Room() as room:
        for command in commands:
            room.ann.says(command)
        for _ in range(REPEATS):
            with patch.object(typed, "hear", timed):
                room.ann.says(text)
            room.ann.says("nevermind")
    return median(read), median(answered)


def main():
    longest = ["".join(islice(cycle(piece), LONGEST_MESSAGE - 1)) + "?" for piece in PIECES]
    for name, commands in SITUATIONS.items():
        read, answered = zip(*(milliseconds(commands, text) for text in SENTENCES), strict=True)
        worst = max(milliseconds(commands, text)[1] for text in longest)
        print(
            f"{name}: a sentence is read in {median(read):.2f} ms, at most {max(read):.2f}, and "
            f"answered in {median(answered):.2f}, at most {max(answered):.2f}; "
            f"{LONGEST_MESSAGE} characters at most {worst:.1f} ms"
        )


if __name__ == "__main__":
    main()
