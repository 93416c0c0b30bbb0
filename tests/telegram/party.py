"""People in a Telegram group, acting a step at a time."""

import re

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
HANDS = "7H 2C 3C 4C 5C  7D 2D 3D 4D 5D  7S 2S 3S 4S 5S"
PAUSE = 7
"""Long enough for a group to get an edit and a message."""


def plain(text):
    return text.translate(str.maketrans("♣♦♥♠", "CDHS", "\ufe0f"))


class Party:
    def __init__(self, room, people, topic):
        self.room, self.telegram, self.topic = room, room.telegram, topic
        self.group = self.telegram.group()
        self.users = [self.telegram.user(name) for name in NAMES[:people]]

    @property
    def lobby(self):
        return next(post for post in reversed(self.group.posts) if "Code: " in post.text)

    @property
    def code(self):
        return re.search(r"Code: (\w+)", self.lobby.text)[1]

    @property
    def table(self):
        return self.room.peek(self.code)[0]

    @property
    def news(self):
        return plain("\n".join(self.group.texts))

    def does(self, action, pause=PAUSE):
        result = self.room.run(action)
        self.room.wait(pause)
        return result

    def says(self, user, text, **more):
        text = re.sub(r"^/\w+\b(?!@)", r"\g<0>@facedown_bot", text)
        self.does(user.say(text, self.group, self.topic, **more))

    def taps(self, user, label, post=None):
        return self.does(user.tap(post or user.keyboard, label))

    def join(self):
        for user in self.users:
            self.taps(user, "Join", self.lobby)

    def deal(self, rules=("banned ks", "vip 4", "skip 9")):
        """Everyone joins, and it is the first one's turn at Abide."""
        self.join()
        self.room.stack("AS 2C 2D")
        self.room.stack(HANDS)
        self.taps(self.users[0], "Deal", self.lobby)
        for user, rule in zip(self.users, rules, strict=False):
            self.does(user.say(f"rule {rule}"), 2)
        self.room.wait(PAUSE)
        return self.users
