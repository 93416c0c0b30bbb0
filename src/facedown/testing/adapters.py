"""Tests that any adapter must pass, and tests for each ability that its traits claim."""

import re
from functools import partial
from typing import Any

import pytest

from facedown.core.host.adapter import (
    Message,
    Misconfigured,
    SendError,
    TextRefused,
    TryLater,
    Unreachable,
)
from facedown.core.session.platforms import Said
from facedown.simulation.room import Room
from facedown.testing.bench import Bench


def _has_next_buttons(player: Any, old: list[str]) -> bool:
    new = list(player.buttons)
    return new != old and "".join(new).startswith("2")


class AdapterChecks(Bench):
    """Subclass this as `TestSomething`, and give it `adapter`, `set_up` and `player`."""

    def __init_subclass__(cls) -> None:
        traits = getattr(cls, "adapter", None) and cls.adapter.traits
        for trait in ("buttons", "edits", "keyed") if traits else ():
            for test in (name for name in dir(AdapterChecks) if name.startswith(f"test_{trait}_")):
                check = vars(cls).get(test, getattr(cls, test) or getattr(AdapterChecks, test))
                setattr(cls, test, check if getattr(traits, trait) else None)

    def test_a_stranger_is_welcomed(self, room: Room) -> None:
        if room.runtime.adapters[self.adapter.name].traits.shared_inbox:
            pytest.skip("where the inbox is shared, a stranger gets no answer")
        assert "JOIN" in self._ask(room, room.run(self.player("Ann")), "hello", "Got a code")

    def test_a_long_answer_arrives_whole_and_in_order(self, room: Room) -> None:
        seen = self._ask(room, self._stranger(room, "Ann"), "rules abide", "9 Escalation")
        assert re.findall(r"(?m)^(\d+) [A-Z]", seen) == [str(n) for n in range(1, 10)]

    def test_players_words_stay_text(self, room: Room) -> None:
        [ann] = self._seat(room, "Ann")
        words = "<b>&amp;</b> *x* _y_ [a](b) %s {0}"
        room.zed.says(f"say {words}")
        room.run(ann.say("table"))
        self._expect(room, ann, f'Zed says "{words}"')
        room.run(ann.say(f"say {words}"))
        self._until(room, lambda: f'Ann says "{words}"' in room.zed.last_text)

    def test_each_hand_reaches_only_its_owner(self, room: Room) -> None:
        players = self._seat(room, "Ann", "Bob")
        room.stack("AS 2C 3C")
        room.stack("2D 3D 4D 5D 6D  7H 8H 9H 10H JH  7S 8S 9S 10S JS")
        room.zed.says("deal")
        self._play(room, players, lambda: "Hand: " in "".join(room.zed.texts))
        assert "9S" not in self._expect(room, players[0], "7H 8H 9H 10H JH")
        assert "9H" not in self._expect(room, players[1], "7S 8S 9S 10S JS")

    def test_a_game_is_played_to_its_end_with_all_its_news_in_order(self, room: Room) -> None:
        players = self._seat(room, "Ann", "Bob")
        room.zed.says("deal")
        self._play(room, players, lambda: not room.peek()[0].open)
        plays = re.compile(r"\w+ played \w+|ABIDE BY THE RULES, [^!]+")
        expected = plays.findall("\n".join(room.zed.texts))
        for player in players:
            assert plays.findall(self._expect(room, player, "Game over")) == expected

    def test_texts_as_long_as_the_limit_arrive(self, room: Room) -> None:
        ann = self._stranger(room, "Ann")
        seen = self._ask(room, ann, "rules abide; " * 7 + "stats", "finished a game")
        assert seen.count("9 Escalation") == 7, "a long text was cut short: lower Traits.limit"

    def test_each_input_counts_once(self, room: Room) -> None:
        [ann] = self._seat(room, "Ann")

        def has_seats(count: int) -> bool:
            return len(room.peek()[0].seats) == count

        for count in (3, 4):
            room.run(ann.say("bot"))
            advice = "the same words, sent again, were ignored: give each input an id of its own"
            self._check(room, partial(has_seats, count), advice)
        if repeat := getattr(ann, "repeat", None):
            room.run(repeat())
            self._ask(room, ann, "stats", "finished a game")
            assert len(room.peek()[0].seats) == 4, (
                "a message that was delivered twice counted twice: pass on the platform's id for it"
            )

    def test_a_group_hears_the_game_and_no_hand(self, room: Room) -> None:
        players = [self._stranger(room, name) for name in ("Ann", "Bob")]
        for name, player in zip(("Ann", "Bob"), players, strict=True):
            self._ask(room, player, f"name {name}", "from now on")
        group = room.run(self.group(players))
        room.run(group.say(players[0], "new shoes"))
        self._expect(room, group, "Code: ")
        assert any(isinstance(each, Said) and each.group for each in self.heard), "pass on `group`"
        room.run(group.say(players[1], "join"))
        self._expect(room, players[1], "You're in")
        room.run(group.say(players[0], "deal"))
        for player in players:
            self._expect(room, player, "Hand: ")
        assert "Hand: " not in self._expect(room, group, "Waiting for"), "the group saw a hand"

    @pytest.mark.parametrize("error", [TryLater, Unreachable, TextRefused, Misconfigured])
    def test_a_failure_is_raised_as_what_it_is(self, room: Room, error: type[SendError]) -> None:
        [ann] = self._seat(room, "Ann")
        room.wait(1)
        if not room.run(self.provoke(ann, error)):
            pytest.skip(f"to check {error.__name__}, write provoke()")
        before = len(self.sent)
        room.zed.says("say hello")
        room.run(ann.say("stats"))
        self._check(room, lambda: self.sent[before:], "nothing was sent")
        outcome = self.sent[before].outcome
        assert isinstance(outcome, error), (
            f"send should raise {error.__name__}, not give {outcome!r}"
        )
        if error is not Unreachable:
            self._expect(room, ann, "Zed says")

    def _at_a_prompt(self, room: Room) -> Any:
        [ann] = self._seat(room, "Ann")
        room.zed.says("deal")
        self._expect(room, ann, "Pick your secret rule")
        return ann

    def test_buttons_are_shown(self, room: Room) -> None:
        self._at_a_prompt(room)
        assert all("buttons" in each.read for each in self.sent if each.message.buttons), (
            "Traits.buttons is on, but send never reads message.buttons: show them, or turn it off"
        )

    def test_buttons_make_a_move_with_the_most_choices(self, room: Room) -> None:
        ann = self._at_a_prompt(room)
        if not hasattr(ann, "tap"):
            pytest.skip("to check presses, give the player `buttons` and `tap`")
        shown = ["Skip"]
        room.run(ann.say("rule banned"))
        # The first button leads to the 2C, through however many pages.
        while shown[0] != "2C":
            self._check(
                room,
                partial(_has_next_buttons, ann, shown),
                f"nothing followed the buttons {shown}: check presses, and Traits.most_buttons",
            )
            shown = list(ann.buttons)
            room.run(ann.tap(shown[0]))
        self._expect(room, ann, "Banned From the Races (2C)")

    def test_edits_replace_a_message(self, room: Room) -> None:
        ann = self._at_a_prompt(room)
        self._check(
            room,
            lambda: self.sent[-1].message.buttons or not self.adapter.traits.buttons,
            "nothing was sent",
        )
        assert all(each.outcome for each in self.sent), (
            "Traits.edits is on, but send returns no id: return one, or turn it off"
        )
        self._ask(room, ann, "rule evens", "Your secret rule")
        # Send an edit directly: with no buttons to remove, the host would edit nothing in private.
        to, ref = self.sent[0].message.to, str(self.sent[0].outcome)
        edit = Message(to, "Edited.", replaces=ref, _source=["Edited."])
        room.run(room.runtime.adapters[self.adapter.name].send(edit))
        self._expect(room, ann, "Edited.")
        edits = [each for each in self.sent if each.message.replaces]
        assert all("replaces" in each.read for each in edits), (
            "Traits.edits is on, but send never reads message.replaces: edit, or turn it off"
        )
        assert "".join(ann.texts).count("Pick your secret rule") == 1, (
            "an edit came as a new message"
        )

    def test_keyed_messages_pass_their_key_on(self, room: Room) -> None:
        self._ask(room, room.run(self.player("Ann")), "hello", "Got a code")
        self._check(room, lambda: self.sent, "nothing was sent")
        assert "key" in self.sent[0].read, "Traits.keyed is on, but send never reads message.key"
