"""Adapters that claim or do the wrong thing, each made from the one that `new-plugin` writes."""

import subprocess
import sys

import pytest

from tests.standins.program import run

BROKEN = """
from dataclasses import replace

from facedown import Said, Traits, Unreachable
from facedown_lines import LinesAdapter
from test_lines import Caller, TestLines as Lines

Lines.patience = 1

def checks(traits=Traits(), **members):
    broken = type("Broken", (LinesAdapter,), {"traits": traits, **members})
    return type("Test", (Lines,), {"adapter": broken})

async def with_an_id(self, message):
    return await LinesAdapter.send(self, message) or "1"

async def cut_short(self, message):
    await LinesAdapter.send(self, replace(message, news=message.news[:1200]))

async def one_id(self, reader, writer):
    self.writers["a"] = writer
    async for line in reader:
        await self.host.hear(Said("a", line.decode(), id=line.decode()))

class Repeating(Caller):
    async def repeat(self):
        await self.say("bot")

TestButtons = checks(Traits(buttons=True))
TestNoId = checks(Traits(edits=True))
TestEdits = checks(Traits(edits=True), send=with_an_id)
TestKeyed = checks(Traits(keyed=True))
TestLimit = checks(send=cut_short)
TestOneId = checks(talk=one_id)

class TestNoIds(Lines):
    async def player(self, name):
        (player := await super().player(name)).__class__ = Repeating
        return player

class TestErrors(Lines):
    async def provoke(self, player, error):
        return True

class TestGroups(Lines):
    async def group(self, players):
        class Group:
            texts = players[0].texts
            say = lambda _, player, text: player.say(text)
        return Group()
"""
CAUGHT = {
    "TestButtons::test_buttons_are_shown": "never reads message.buttons",
    "TestNoId::test_edits_replace_a_message": "send returns no id",
    "TestEdits::test_edits_replace_a_message": "never reads message.replaces",
    "TestKeyed::test_keyed_messages_pass_their_key_on": "never reads message.key",
    "TestLimit::test_texts_as_long_as_the_limit_arrive": "lower Traits.limit",
    "TestOneId::test_each_input_counts_once": "an id of its own",
    "TestNoIds::test_each_input_counts_once": "counted twice",
    "TestErrors::test_a_failure_is_raised_as_what_it_is[Unreachable]": "should raise Unreachable",
    "TestGroups::test_a_group_hears_the_game_and_no_hand": "pass on `group`",
}


def pytest_in(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "--tb=no", "-rf", "-vv", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_each_mistake_is_caught_and_named(tmp_path):
    run("new-plugin", "adapter", "lines", folder=tmp_path)
    (tmp_path / "facedown-lines/test_broken.py").write_text(BROKEN)
    printed = pytest_in(
        tmp_path / "facedown-lines", *(f"test_broken.py::{t}" for t in CAUGHT)
    ).stdout
    for test, message in CAUGHT.items():
        assert (
            message in printed.partition(f"FAILED test_broken.py::{test}")[2].split("\nFAILED")[0]
        )


FROM_LINES = """
Lines.patience = 10

async def from_lines(self, message):
    text = "\\n".join("".join(span.text for span in line) for line in message.lines)
    await LinesAdapter.send(self, replace(message, news=text, foot=None))
    return message.replaces or "1"

TestFromLines = checks(Traits(edits=True), send=from_lines)
"""


@pytest.mark.slow
def test_an_adapter_may_take_an_edit_from_its_lines(tmp_path):
    run("new-plugin", "adapter", "lines", folder=tmp_path)
    (tmp_path / "facedown-lines/test_sound.py").write_text(BROKEN + FROM_LINES)
    check = "test_sound.py::TestFromLines::test_edits_replace_a_message"
    assert "1 passed" in pytest_in(tmp_path / "facedown-lines", check).stdout


@pytest.mark.parametrize("kind", ["game", "adapter"])
@pytest.mark.slow
def test_a_new_plugins_tests_pass_at_once(tmp_path, kind):
    assert "cd facedown-class" in run("new-plugin", kind, "class", folder=tmp_path).stdout
    assert pytest_in(tmp_path / "facedown-class").returncode == 0
    assert "exists" in run("new-plugin", kind, "class", folder=tmp_path).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("game abide", "is taken"), ("game ../up", "won't do"), ("toy x", "game or an adapter")],
)
def test_a_bad_name_is_refused(tmp_path, arguments, message):
    assert message in run("new-plugin", *arguments.split(), folder=tmp_path).stderr
    assert list(tmp_path.iterdir()) == []
