"""Four phones in three zones play for a week, at two tables."""

import random
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from facedown.simulation.room import EPOCH

pytestmark = pytest.mark.slow

PEOPLE = {
    "Ann": ("+12125560001", "America/New_York"),
    "Bob": ("+13125560002", "America/Chicago"),
    "Cat": ("+14155560003", "America/Los_Angeles"),
    "Dan": ("+12025560004", "America/New_York"),
}


class Relative:
    """Looks at their phone now and then by day, and answers each table's newest prompt."""

    def __init__(self, room, name):
        number, zone = PEOPLE[name]
        self.room, self.name, self.zone = room, name, ZoneInfo(zone)
        self.phone, self.wrote, self.unasked = room.twilio.phone(number), -9999, []
        self.phone.on_text = self.receive

    @property
    def is_up(self):
        return 8 <= datetime.fromtimestamp(EPOCH + self.room.loop.time(), self.zone).hour < 21

    def receive(self, text):
        if not self.is_up and self.room.loop.time() - self.wrote > 3600:
            self.unasked.append(text)

    def says(self, text):
        self.wrote, before = self.room.loop.time(), len(self.phone.texts)
        self.room.run(self.phone.say(text))
        self.room.wait(30)
        return "\n".join(self.phone.texts[before:])

    def is_awaited(self, code):
        return any(s.wait and s.name == self.name for s in self.room.peek(code)[0].seats)

    def answers(self, code, codes):
        """With the example from the text that names that table, and with no code."""
        is_at_both = all(self.name in self.room.peek(each)[0].names for each in codes)
        texts = [
            t for t in self.phone.texts if "Reply e.g. " in t and (code in t or not is_at_both)
        ]
        before = {each: self.room.peek(each)[1].step for each in codes}
        reply = self.says(texts[-1].rpartition("Reply e.g. ")[2])
        if "Which table" in reply:
            self.says(re.search(rf"(?m)^(\d) .*{code}", reply)[1])
        assert [each for each in codes if self.room.peek(each)[1].step != before[each]] == [code]
        return "Which table" in reply


def test_a_week(hosted):
    room, chance = hosted(sms={}), random.Random(1)
    ann, bob, cat, dan = family = [Relative(room, name) for name in PEOPLE]
    room.wait("9h")
    first = re.search(r"Code: (\w+)", ann.says("new abide Ann"))[1]
    bob.says(f"join {first} Bob")
    cat.says(f"join {first} Cat")
    second = re.search(r"Code: (\w+)", bob.says("new abide"))[1]
    ann.says(second)
    room.wait("2d")
    assert "You're in" in dan.says(f"join {first} Dan")
    ann.says(f"{first} set laps 5; deal")
    bob.says(f"{second} set laps 9; deal")

    codes, asked = (first, second), 0
    for hour in range(5 * 24):
        room.wait(3600 - room.loop.time() % 3600 + 60)
        if hour in (24, 48):
            cat.says("away" if hour == 24 else "back")
        if hour == 36:
            room.stop()
            room.wait("20m")
            room.start()
            room.wait(60)
        for person in (each for each in family if each.is_up and chance.random() < 0.3):
            for code in filter(person.is_awaited, codes):
                asked += person.answers(code, codes)

    assert asked and not any(room.peek(code)[0].open for code in codes)
    for person in family:
        heard = "\n".join(person.phone.texts)
        assert person.unasked == [] and "Time's up" not in heard
        assert heard.count("Game over") == (2 if person in (ann, bob) else 1)
        assert bool(re.search(r"Abide with .*\(\w{5}\)", heard)) == (person in (ann, bob))
    assert "Your stand-in's last moves" in "".join(cat.phone.texts)
    assert "(asleep)" in "".join(ann.phone.texts)
