"""The real host, with a seeded choice of people and platforms, and a record of what they see."""

from functools import partial
from random import Random

from facedown import Said
from facedown.core.host.writer import Job
from facedown.testing import Room
from tests.walk.people import Inbox, Person
from tests.walk.platforms import TRAITS, WITH_GROUPS, Platform, Sms, Web
from tests.walk.spies import Secrets, SpiedAbide, SpiedHearts, SpiedShoes


class World:
    """`steps` pairs each thing that was done with the lines that people then saw."""

    def __init__(self, seed):
        chance, self.secrets = Random(seed), Secrets()
        self.steps = [("start", [])]
        games = [game(self.secrets) for game in (SpiedAbide, SpiedShoes, SpiedHearts)]
        self.room = Room(games, seed, _pacing_enabled=True)
        platforms = ["sms", *chance.sample(sorted(TRAITS), 3)]
        self.people = [Person(chance.choice(platforms), f"p{n}") for n in range(9)]
        self.groups = {name: Inbox(name, f"g{name}") for name in platforms if name in WITH_GROUPS}
        self.inboxes = {each.address: each for each in [*self.people, *self.groups.values()]}
        # Each chat has its own stream, since the order of sends to different chats is not fixed.
        faults = {address: Random(f"{seed} {address}") for address in self.inboxes}
        self.room.builders = {
            name: partial(
                partial({"sms": Sms, "web": Web}.get(name, Platform), name),
                deliver=self.receive,
                fails=lambda message: faults[message.to].random() < 0.01,
                pages={each.address: 0 for each in self.people if each.platform == name},
            )
            for name in platforms
        }

    def __enter__(self):
        for person in self.people:
            person.id = self.read(lambda batch, p=person: batch.id_of(p.platform, p.address))
            self.secrets.addresses[person.id] = person.address
        return self

    def __exit__(self, *error):
        self.room.__exit__(*error)

    @property
    def transcript(self):
        return [line for step, seen in self.steps for line in (self.describe(step), *seen)]

    @staticmethod
    def describe(step):
        match step:
            case (_, heard):
                who = getattr(heard, "sender", None) or heard.address
                where = f" in {heard.group}" if getattr(heard, "group", None) else ""
                what = getattr(heard, "text", getattr(heard, "data", type(heard).__name__))
                return f"{who}{where}{'>' if isinstance(heard, Said) else ' *'} {what}"
        return f"! {step}" if isinstance(step, str) else f"! wait {step}"

    def read(self, look):
        return self.room.runtime.writer.do_now(Job(look))

    def do(self, step):
        """A step is a number of seconds to wait, "restart", or a platform's name and an input."""
        self.steps.append((step, []))
        match step:
            case "restart":
                self.room.restart()
            case (platform, heard):
                receipt = self.room.run(self.room.runtime.adapters[platform].host.hear(heard))
                panel = ("".join(span.text for span in line) for line in receipt.panel)
                lines = [receipt.text, *panel, *(pick.label for pick in receipt.picks)]
                if text := "\n".join(filter(None, lines)):
                    self.show(heard.sender, text, receipt.buttons)
            case seconds:
                self.room.wait(seconds)

    def receive(self, message):
        if self.inboxes[message.to].platform == "web":
            self.inboxes[message.to].keep(message.buttons)
            return self.show(message.to, message.news)
        return self.show(message.to, message.text, message.buttons)

    def show(self, address, text, buttons=()):
        self.inboxes[address].keep(buttons)
        labels = [" ".join(f"[{each.label}|{each.data}]" for each in row) for row in buttons]
        if text := "\n".join(filter(None, [text, *labels])):
            self.steps[-1][1].append(f"{address}< {text}")
        return text
