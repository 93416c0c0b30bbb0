"""What Telegram refuses."""

import re
from collections import defaultdict, deque
from html import unescape

_TAG = re.compile(r'<(/?)(b|i|u|s|code|a)(?: href="[^"<>]+")?>')


class Refused(Exception):
    def __init__(self, status, description, **parameters):
        self.status, self.description, self.parameters = status, description, parameters


def require(condition, description, status=400):
    if not condition:
        raise Refused(status, f"Bad Request: {description}" if status == 400 else description)


def units(text):
    return len(text.encode("utf-16-le")) // 2


def shown(html):
    """The text as a user sees it."""
    opened = []
    for closes, name in _TAG.findall(html):
        if closes:
            require(opened and opened.pop() == name, "can't parse entities")
        else:
            opened.append(name)
    bare = _TAG.sub("", html)
    require(not opened and "<" not in bare, "can't parse entities")
    text = unescape(bare)
    require(text.strip(), "message text is empty")
    require(units(text) <= 4096, "message is too long")
    return text


def checked_buttons(markup):
    rows = markup["inline_keyboard"] if markup else []
    buttons = [button for row in rows for button in row]
    require(len(buttons) <= 100 and all(len(row) <= 8 for row in rows), "reply markup is too long")
    for button in buttons:
        require(button["text"] and len(button) == 2, "can't parse inline keyboard button")
        require(1 <= len(button.get("callback_data", "x").encode()) <= 64, "BUTTON_DATA_INVALID")
        start = button.get("url", "").partition("?start=")[2]
        require(re.fullmatch(r"[A-Za-z0-9_-]{0,64}", start), "BUTTON_URL_INVALID")
    return buttons


class Rates:
    """1 message or edit a second to a chat, 20 a minute to a group, and 30 a second in all."""

    def __init__(self):
        self._times = defaultdict(deque)

    def admit(self, chat, now):
        windows = [("all", 30, 1), (chat, 1, 0.999)] + [((chat, "group"), 20, 60)] * (chat < 0)
        for key, most, seconds in windows:
            times = self._times[key]
            while times and times[0] <= now - seconds:
                times.popleft()
            if len(times) >= most:
                wait = int(times[0] + seconds - now) + 1
                raise Refused(429, f"Too Many Requests: retry after {wait}", retry_after=wait)
        for key, _, _ in windows:
            self._times[key].append(now)
