"""The people and groups behind the stand-in Telegram."""

import itertools
import re
import time
from dataclasses import dataclass, field

BOT = {"id": 4242, "is_bot": True, "first_name": "facedown", "username": "facedown_bot"}
_ids = itertools.count(1)


@dataclass
class Posted:
    """One of the bot's messages, as it stands after any edits."""

    chat: "Chat" = field(repr=False)
    id: int
    html: str
    text: str
    buttons: list
    topic: int | None = None
    silent: bool = False
    replies_to: int | None = None
    receiver: "User | None" = field(default=None, repr=False)
    ephemeral_id: int | None = None

    def button(self, label):
        return next(each for each in self.buttons if each["text"].replace("\ufe0f", "") == label)

    def wire(self):
        topic = {"message_thread_id": self.topic, "is_topic_message": True} if self.topic else {}
        message = {"message_id": self.id, "date": 1, "chat": self.chat.wire(), "from": BOT, **topic}
        if self.receiver:
            message["receiver_user"] = self.receiver.user()
            message["ephemeral_message_id"] = self.ephemeral_id
        return message


@dataclass
class Chat:
    telegram: object = field(repr=False)
    id: int
    posts: list = field(default_factory=list)
    closed: str | None = None
    """Why the bot may not write here."""
    on_post: object = None
    sent: list = field(default_factory=list, repr=False)
    """Every post, deleted or not."""
    shown: list = field(default_factory=list, repr=False)
    """Every text that a post has ever had."""
    newest: int = 0

    @property
    def texts(self):
        return [post.text for post in self.posts]

    @property
    def keyboard(self):
        """The newest message that has buttons."""
        return next((post for post in reversed(self.posts) if post.buttons), None)

    def membership(self, status, by):
        self.closed = "Forbidden: bot was blocked or kicked" if status == "kicked" else None
        kicked = {"status": "kicked", "user": BOT, "until_date": 0}
        member = {"status": "member", "user": BOT}
        old, new = (member, kicked) if status == "kicked" else (kicked, member)
        change = {"old_chat_member": old, "new_chat_member": new}
        return self.telegram.push(
            my_chat_member={"chat": self.wire(), "from": by.user(), "date": 1, **change}
        )


@dataclass
class Group(Chat):
    admins: set = field(default_factory=set)
    moved_to: int | None = None
    topic_creator: "User | None" = None

    def wire(self):
        return {"id": self.id, "type": "supergroup" if self.id < -(10**12) else "group"}

    def upgrade(self):
        """Become a supergroup. Returns the service message that Telegram would send about it."""
        old = Group(self.telegram, self.id, moved_to=self.id - 10**12)
        self.id = old.moved_to
        self.telegram.chats |= {old.id: old, self.id: self}
        return {
            "message_id": next(_ids),
            "date": 1,
            "chat": old.wire(),
            "migrate_to_chat_id": self.id,
        }


@dataclass
class User(Chat):
    name: str = ""
    username: str = ""
    language: str = ""
    panel: Posted | None = field(default=None, repr=False)
    """The last ephemeral message that they were sent."""
    closed: str | None = "Forbidden: bot can't initiate conversation with a user"

    def wire(self):
        return {"id": self.id, "type": "private"}

    def user(self):
        username = {"username": self.username} if self.username else {}
        language = {"language_code": self.language} if self.language else {}
        return {"id": self.id, "is_bot": False, "first_name": self.name, **username, **language}

    def message(self, text, group=None, topic=None, age=0, **more):
        chat, id = (group or self).wire(), self.telegram.message_id(group or self)
        message = {
            "message_id": id,
            "date": int(time.time() - age),
            "chat": chat,
            "from": self.user(),
        }
        if topic:
            message |= {"message_thread_id": topic, "is_topic_message": True}
            creation = {"message_id": topic, "forum_topic_created": {"name": "A", "icon_color": 1}}
            creator = {"from": ((group and group.topic_creator) or self).user()}
            message["reply_to_message"] = message | creation | creator
        return message | ({} if text is None else {"text": text}) | more

    async def say(self, text, group=None, topic=None, **more):
        message = self.message(text, group, topic, **more)
        if not group:
            self.closed = None
        elif re.split("[/@ ]", text)[1:2] in [[each] for each in self.telegram.unseen_commands]:
            message |= {"message_id": 0, "ephemeral_message_id": next(_ids)}
        elif self.telegram.privacy:
            addressed = text.startswith("/") and f"@{BOT['username']}" in text.split()[0]
            if not (addressed or "reply_to_message" in more):
                return None
        self._last = message
        return await self.telegram.push(message=message)

    async def edit(self, text):
        """Changes their last message."""
        await self.telegram.push(edited_message=self._last | {"text": text, "edit_date": 1})

    async def answer_panel(self, text):
        """Such a reply is ephemeral too, and need not say what it replies to."""
        unseen = {"message_id": 0, "ephemeral_message_id": next(_ids)}
        await self.telegram.push(message=self.message(text, self.panel.chat) | unseen)

    def press_of(self, post, data):
        query = {"id": str(next(_ids)), "from": self.user(), "chat_instance": "1", "data": data}
        return query | {"message": post.wire()}

    async def press(self, post, data):
        """Returns the pop-up, which is empty if the press was simply taken."""
        answer = await self.telegram.ask("callback_query", self.press_of(post, data))
        return answer.get("text", "")

    async def tap(self, post, label):
        button = post.button(label)
        if "url" in button:
            await self.say(f"/start {button['url'].partition('?start=')[2]}")
            return ""
        return await self.press(post, button["callback_data"])

    async def go_inline(self):
        query = {"id": str(next(_ids)), "from": self.user(), "query": "", "offset": ""}
        return await self.telegram.ask("inline_query", query)
