"""A seeded random walk of table life, on the real host."""

import re
from functools import partial
from itertools import count
from random import Random

from facedown import Gone, Peeked, Pressed, Reachable, Said
from tests.walk.checks import Checks
from tests.walk.people import CLASHING, TEXTS, Person
from tests.walk.platforms import TRAITS
from tests.walk.world import World

PAUSES = {0: 60, 2: 25, 20: 10, 100: 4, 4 * 3600: 0.5, 26 * 3600: 0.15}


class Walk(World):
    """The walker peeks at the tables, so that games are played to their end as well as upset."""

    def __init__(self, seed):
        super().__init__(seed)
        self.chance, self.serial = Random(f"walk {seed}"), count(1)
        self.checks, self.failures = Checks(self.secrets), []
        self.inputs, self.tables = 0, {}

    def run(self, inputs):
        with self:
            for person in self.people:
                self._christen(person)
            while self.inputs < inputs:
                [step] = self.chance.choices(list(STEPS), list(STEPS.values()))
                step(self, self.chance.choice(self.people))
                self._wait(*self.chance.choices(list(PAUSES), list(PAUSES.values())))
            # A game may end by stand-ins after a week, and leave a lobby that lasts for another.
            self._wait(16 * 24 * 3600)
            assert not self.tables, f"{list(self.tables)} did not close in silence"
        return self

    def _christen(self, person):
        is_clashing = self.chance.random() < 0.5
        person.words = set()
        person.name = self.chance.choice(CLASHING) if is_clashing else self._word(person, "Name")

    def _word(self, person, kind):
        person.words.add((word := f"{kind}{next(self.serial)}x").lower())
        return word

    def show(self, address, text, buttons=()):
        self.checks.shown(address, super().show(address, text, buttons))

    def receive(self, message):
        """The host would swallow a failure in here as an adapter's bug, so it is raised later."""
        try:
            if code := message.invites_to or message.table:
                self.tables.setdefault(code)
            super().receive(message)
            if self.inboxes[message.to].platform == "web":
                self.checks.shown(message.to, message.foot)
            if isinstance(person := self.inboxes[message.to], Person):
                self.checks.sent(person)
        except AssertionError as failure:
            self.failures.append(failure)

    def _wait(self, seconds):
        if seconds:
            self.do(seconds)
        if self.failures:
            raise self.failures[0]
        for code in list(self.tables):
            if not self.read(lambda batch, code=code: getattr(batch.table(code), "open", False)):
                del self.tables[code]
                continue
            table, match = self.tables[code] = self.room.peek(code)
            self.checks.can_go_on(table, match)
            self.read(partial(self.checks.lists_agree, table))
            if match:
                self.secrets.note_hands(match.game, match.state, table.names)
        self.checks.hands_were_their_own()

    def hear(self, person, heard):
        self.inputs += 1
        hushed = self.checks.hushed
        if not isinstance(heard, Said) or heard.text not in hushed:
            self.checks.hushed = {
                word: who for word, who in hushed.items() if who != person.address
            }
        was_known = self.read(lambda batch: getattr(batch.chat(person.id), "address", ""))
        self.do((person.platform, heard))
        if was_known and not self.read(lambda batch: batch.chat(person.id).address):
            self.checks.forgotten(self.room, person)
            self._christen(person)

    def _where(self, person, in_group):
        group = self.groups.get(person.platform) if self.chance.random() < in_group else None
        private = bool(group) and TRAITS[person.platform].panels and self.chance.random() < 0.7
        name = "" if person.platform in ("sms", "web", "feed") else person.name
        return {"name": name, "group": group and group.address, "private": private}

    def say(self, person, text, in_group=0.3):
        where = self._where(person, in_group)
        if not where["name"] and re.fullmatch(r"new \w+|join \w+", text):
            text += f" {person.name}"
        self.hear(person, Said(person.address, text, **where))

    def _open_tables(self):
        return [each for each in self.tables.values() if each]

    def _person(self, id):
        return self.inboxes[self.secrets.addresses[id]]

    def say_anything(self, person):
        text = self.chance.choice(TEXTS)
        blanks = {
            "code": lambda: self.chance.choice([*self.tables, *self.tables, "BBBBB"]),
            "other": lambda: self.chance.choice(CLASHING),
            "words": lambda: self._word(person, "word"),
            "brand": lambda: self._word(person, "brand"),
            "name": lambda: self._word(person, "Name"),
        }
        self.say(person, re.sub(r"{(\w+)}", lambda blank: blanks[blank[1]](), text))

    def press(self, person):
        where = self._where(person, 0.5)
        inbox = self.inboxes[where["group"]] if where["group"] and not where["private"] else person
        if not inbox.buttons:
            return
        button = self.chance.choice(inbox.buttons)
        if button.kind == "private":
            self.say(person, button.data, in_group=0)
        elif button.kind == "peek" and not TRAITS[person.platform].panels:
            self.hear(person, Peeked(person.address))
        else:
            self.hear(person, Pressed(person.address, button.data, **where))

    def play_on(self, person):
        """Do what a table is waiting for: make a legal move, take a seat or deal."""
        if not (tables := self._open_tables()):
            game = self.chance.choice(["abide", "shoes", "hearts"])
            return self.say(person, f"new {game}", in_group=0.5)
        table, match = self.chance.choice(tables)
        if table.is_deserted or not (table.running or (table.owner and self.chance.random() < 0.4)):
            in_group = table.group_platform == person.platform
            return self.say(person, "join" if in_group else f"join {table.code}", in_group)
        if not table.running:
            first = "set brand on; set laps 2" if table.game == "abide" else "bot"
            first = first if len(table.seats) < 4 else "table"
            return self.say(self._person(table.owner), f"{table.code} {first}; deal", in_group=0)
        seat = self.chance.choice(list(match.awaited))
        mover, move = self._person(table.seats[seat].person), match.example(seat)
        text = move.spell(match.names)
        if move.verb.secret and self.chance.random() < 0.2:
            self.checks.hushed[chat := self._word(mover, "word")] = mover.address
            return self._chat_while_asked(mover, chat)
        if move.verb.secret and self.chance.random() < 0.3:
            text = f"rule brand {self._word(mover, 'brand')}"
        elif move.verb.name == "pay" and self.chance.random() < 0.5:
            text += f" {self._word(mover, 'word')}"
        return self.say(mover, f"{table.code} {text}", in_group=0)

    def _chat_while_asked(self, person, chat):
        """It is no chat if words are awaited, so any question is dropped first."""
        self.say(person, "nevermind", in_group=0)
        self.checks.hushed[chat] = person.address
        self.say(person, chat, in_group=0)

    def forget(self, person):
        self.say(person, "forget me")

    def stop_or_start(self, person):
        if person.platform != "sms":
            self.hear(person, self.chance.choice([Gone, Reachable])(person.address))
        elif person.may_be_sent is not None:
            person.may_be_sent = None
            self.hear(person, Said(person.address, "START", opts_in=True))
        elif self.chance.random() < 0.2:
            person.may_be_sent = 0
            self.hear(person, Gone(person.address, opted_out=True))
        elif self.chance.random() < 0.25:
            person.may_be_sent = 1  # The confirmation.
            self.say(person, self.chance.choice(["stop texting me", "deja de mandarme mensajes"]))

    def lose_group(self, person):
        if group := self.groups.get(person.platform):
            self.hear(person, Gone(group.address))

    def restart(self, _):
        self.do("restart")


STEPS = {
    Walk.play_on: 45,
    Walk.say_anything: 36,
    Walk.press: 15,
    Walk.stop_or_start: 3,
    Walk.forget: 1,
    Walk.restart: 0.5,
    Walk.lose_group: 0.1,
}
