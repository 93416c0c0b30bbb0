"""The people of a walk, and what they are apt to say."""

from dataclasses import dataclass, field

CLASHING = ["Sam", "Sam", "sam", "Hope", "Норе", "Skip", "Black", "Someone", "Vera"]
_TEXTS = """
    new abide | new shoes | join | join {code} | join {code} | {code} | watch {code} | deal |
    set laps 1; deal | set brand on | set timer 1m | set timer 1d | set watch off | again | lobby |
    set game shoes | set game abide | set game hearts |
    bot | leave | away | back | back | close | kick {other} |
    away {other} | owner {other} | pause | resume | resume |
    admit | ok | ok | no | 1 | tables | use {code} | {code} pass | pass | rule any | guess | hand |
    hand | table | log | hint | clues | invite | top | next | nudge | menu | rules | stats | hello |
    rule brand {brand} | rule brand {brand} | say {words} | say {words} | say {words} {other} |
    {words} | {words} | talk on | talk on | myinsult {words} | myinsult {words} | name {name} |
    name Sam | lang es | lang ru | lang en | lang en | sleep off | zone Madrid; sleep 22-8 |
    loud | quiet | nevermind | whose turn? | love the queen | forget me
"""
TEXTS = [each.strip() for each in _TEXTS.split("|")]


@dataclass(eq=False)
class Inbox:
    """A person's private chat, or a group."""

    platform: str
    address: str
    buttons: list = field(default_factory=list)

    def keep(self, keyboard):
        """A few older buttons stay, so that stale ones are pressed too."""
        if buttons := [each for row in keyboard for each in row]:
            self.buttons = [*self.buttons[-3:], *buttons]


@dataclass(eq=False)
class Person(Inbox):
    id: str = ""
    name: str = ""
    words: set = field(default_factory=set)
    """Each word that only they have used since they were last forgotten."""
    may_be_sent: int | None = None
    """Once they have opted out: how many more texts they may get."""
