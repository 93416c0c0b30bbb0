"""Anyone may say or press anything, at any of several tables, in a group or out of it."""

import random
import re

import pytest

from facedown import Gone, Peeked, Pressed, Said, Traits
from facedown.adapters.local import LocalAdapter
from tests.standins.browser import snapshot

pytestmark = pytest.mark.slow

PEOPLE = ["ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal"]
TEXTS = """
new abide | new shoes | join | join | join | join {code} | join {code} | watch {code} | {code} |
set laps 1; deal | set laps 1; deal | deal | again | again | lobby | bot | set game shoes |
set game abide | set watch off | leave | away | back | close | kick {name} | admit | ok | no | 1 |
tables | use {code} | {code} pass | pass | pass | rule any | rule any | guess | hand | table |
hint | clues | invite | top | next | say hi | hello | name Zed | nudge | menu | forget me
"""


class Everything(LocalAdapter):
    traits = Traits(buttons=True, edits=True)

    async def send(self, message):
        await super().send(message)
        return message.replaces or "id"


@pytest.mark.parametrize("seed", range(4))
def test_nothing_hits_a_bug_or_shows_the_group_a_hand(table, seed):
    chance, codes, buttons = random.Random(seed), ["BBBBB"], ["!new abide"]
    table.builders["local"] = lambda host: Everything(host, table.deliver)

    def note(message):
        codes.extend(re.findall(r"Code: (\w+)", message.text))
        buttons.extend(button.data for row in message.buttons for button in row)

    table.on_message = note
    for _ in range(350):
        name, group = chance.choice(PEOPLE), chance.choice(["group", "group", None])
        text = chance.choice(TEXTS.split("|")).strip()
        text = text.format(code=chance.choice(codes[-3:]), name=chance.choice(PEOPLE))
        how = {"name": name, "group": group, "private": chance.random() < 0.2}
        heard = [Said(name, text, **how), Pressed(name, chance.choice(buttons[-30:]), **how)]
        heard += [Gone(name), Gone("group")]
        [choice] = chance.choices(heard, [70, 28, 1.5, 0.5])
        table.run(table.local.host.hear(choice))
        assert snapshot(table, name).language == "en"
        assert "invitation" in table.run(table.local.host.look_up(Peeked(name), codes[-1]))
        table.wait(chance.choice([0, 0, 0, 100]))
    heard = "\n".join(table.phone("group").texts)
    assert "Waiting for" in heard and "Hand:" not in heard
