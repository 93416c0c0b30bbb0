"""The built-in adapters pass the checks that any plugin's can run."""

from facedown import Misconfigured, TextRefused, TryLater, Unreachable
from facedown.adapters.sms.adapter import SmsAdapter
from facedown.adapters.telegram.adapter import TelegramAdapter
from facedown.adapters.web.adapter import WebAdapter
from facedown.testing import AdapterChecks
from tests.standins import browser, telegram, twilio
from tests.standins.android import Android
from tests.standins.telegram import Telegram
from tests.standins.twilio import Twilio
from tests.telegram.party import labels


class TestSms(AdapterChecks):
    adapter, simulated = SmsAdapter, True

    async def set_up(self, stack, url):
        self.twilio = await stack.enter_async_context(Twilio(url))
        return self.twilio.settings

    async def player(self, name):
        return self.twilio.phone()

    async def provoke(self, player, error):
        codes = {TryLater: 20429, Unreachable: 21614, TextRefused: 30007, Misconfigured: 30034}
        self.twilio.fail(twilio.error(codes[error]), to=player.number)
        return True


class TestSmsThroughAndroid(AdapterChecks):
    adapter, simulated = SmsAdapter, True

    async def set_up(self, stack, url):
        self.android = await stack.enter_async_context(Android())
        return self.android.settings

    async def player(self, name):
        return self.android.phone()


class Chatter:
    def __init__(self, user):
        self.user, self.say = user, user.say

    @property
    def texts(self):
        return self.user.texts

    @property
    def buttons(self):
        return labels(self.user.keyboard) if self.user.keyboard else []

    async def tap(self, label):
        button = self.user.keyboard.buttons[self.buttons.index(label)]
        await self.user.press(self.user.keyboard, button["callback_data"])


class Chat:
    def __init__(self, group):
        self.group = group

    @property
    def texts(self):
        return self.group.texts

    async def say(self, player, text):
        word, _, rest = text.partition(" ")
        await player.user.say(f"/{word}@facedown_bot {rest}", self.group)


class TestTelegram(AdapterChecks):
    adapter, simulated = TelegramAdapter, True

    async def set_up(self, stack, url):
        self.telegram = await stack.enter_async_context(Telegram(rates=False))
        return self.telegram.settings

    async def player(self, name):
        return Chatter(self.telegram.user(name))

    async def group(self, players):
        return Chat(self.telegram.group())

    async def provoke(self, player, error):
        statuses = {TryLater: 502, Unreachable: 403, TextRefused: 400, Misconfigured: 401}
        self.telegram.fail(telegram.error(statuses[error], "No"), to=player.user.id)
        return True


class TestWeb(AdapterChecks):
    adapter, simulated = WebAdapter, True

    async def set_up(self, stack, url):
        self.session, self.url = await stack.enter_async_context(browser.session()), url
        return {}

    async def player(self, name):
        return await browser.Tab(self.session, self.url).open()

    def test_a_stranger_is_welcomed(self, room):
        """The page has a field for the code, so it is not told to type JOIN."""
        assert self._ask(room, room.run(self.player("Ann")), "hello", "Got a code")
