"""The built-in adapters pass the checks that any plugin's can run."""

from facedown.adapters.sms.adapter import SmsAdapter
from facedown.adapters.telegram.adapter import TelegramAdapter
from facedown.adapters.web.adapter import WebAdapter
from facedown.testing import AdapterChecks
from tests.standins import browser
from tests.standins.telegram import Telegram
from tests.standins.twilio import Twilio


class TestSms(AdapterChecks):
    adapter, simulated = SmsAdapter, True

    async def set_up(self, stack, url):
        self.twilio = await stack.enter_async_context(Twilio(url))
        return self.twilio.settings

    async def player(self, name):
        return self.twilio.phone()


class TestTelegram(AdapterChecks):
    adapter, simulated = TelegramAdapter, True

    async def set_up(self, stack, url):
        self.telegram = await stack.enter_async_context(Telegram(rates=False))
        return self.telegram.settings

    async def player(self, name):
        return self.telegram.user(name)


class TestWeb(AdapterChecks):
    adapter, simulated = WebAdapter, True

    async def set_up(self, stack, url):
        self.session, self.url = await stack.enter_async_context(browser.session()), url
        return {}

    async def player(self, name):
        return await browser.Tab(self.session, self.url).open()
