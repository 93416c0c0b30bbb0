"""`facedown setup`, against stand-in servers."""

import asyncio
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from facedown.program import dot_env
from facedown.program.settings import Environment
from tests.standins import android, telegram, twilio
from tests.standins.program import Serving, prefixed, run, until

pytestmark = pytest.mark.slow


def in_a_folder(folder, scenario):
    async def main():
        async with AsyncExitStack() as stack:
            servers = SimpleNamespace(
                phone=await stack.enter_async_context(android.Android()),
                bot=await stack.enter_async_context(telegram.Telegram()),
                twilio=await stack.enter_async_context(twilio.Twilio("")),
                host=stack.enter_context(Serving(folder)),
            )

            async def setup(*flags, answers=()):
                typed = "".join(f"{each}\n" for each in answers)
                return await asyncio.to_thread(run, "setup", *flags, folder=folder, input=typed)

            await scenario(setup, servers)

    asyncio.run(main())


def sets(name, settings):
    return [f"--set={key}={value}" for key, value in prefixed(name, settings).items()]


def test_questions_lead_to_a_first_game_by_text(tmp_path):
    async def scenario(setup, servers):
        (file := tmp_path / ".env").write_text("# Mine.\nFACEDOWN_LOG_LEVEL=warning\nOTHER=1")
        address = servers.phone.url.removeprefix("http://")
        first_try = [address.replace(":", ";"), address, android.USER, "wrong"]
        first_try += ["(202) 555-0100", android.NUMBER, "us, ca"]
        again = ["", "", "", android.PASSWORD, "", ""]
        done = await setup(answers=["fax", "1 and 3", *first_try, *again])
        assert done.returncode == 0 and "FAIL  sms: the phone refuses" in done.stdout
        assert done.stdout.count("That won't do") == 2
        assert f"Text NEW to {android.NUMBER}" in done.stdout and "█" in done.stdout
        assert android.PASSWORD not in done.stdout and not (tmp_path / "facedown.db").exists()
        assert file.read_text().startswith("# Mine.\nFACEDOWN_LOG_LEVEL=warning\nOTHER=1\n")
        assert file.stat().st_mode & 0o777 == 0o600
        await servers.host.start(host="127.0.0.1")
        await (canadian := servers.phone.phone("+14165550123")).say("NEW abide Ann")
        await until(lambda: "Code: " in "".join(canadian.texts))

    in_a_folder(tmp_path, scenario)


def test_flags_do_the_same_and_a_failed_check_writes_nothing(tmp_path):
    async def scenario(setup, servers):
        file, by_phone = tmp_path / ".env", sets("sms", servers.phone.settings)
        for flags, complaint in [
            (["--route=android"], "add --set SMS_GATEWAY_URL="),
            (["--route=android", *by_phone, "--countries=Narnia"], "two-letter country code"),
            (["--route=android", *by_phone, "--set=SMS_BRNAD=x"], "did you mean"),
            (["--route=android", "--route=twilio"], "only one way"),
            ([], "no answer came"),
        ]:
            done = await setup(*flags)
            assert done.returncode == 1 and complaint in done.stdout + done.stderr
        assert not file.exists()

        by_bot = sets("telegram", servers.bot.settings)
        done = await setup("--route=android", "--route=telegram", *by_phone, *by_bot)
        assert done.returncode == 0 and "https://t.me/facedown_bot" in done.stdout
        by_twilio = [*sets("sms", servers.twilio.settings), "--set=public_url=https://example.org"]
        assert (await setup("--route=twilio", *by_twilio)).returncode == 0
        now = Environment.load(file)
        assert now.value("FACEDOWN_TELEGRAM_TOKEN") and not now.value("FACEDOWN_SMS_GATEWAY_URL")
        assert android.PASSWORD in file.read_text()

    in_a_folder(tmp_path, scenario)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("value", ["a b", "it's #1", 'x"\\y', "$HOME", "пароль"])
def test_a_value_is_read_back_as_it_was_given(tmp_path, encoding, value):
    (file := tmp_path / ".env").write_text("facedown_a=old\r\n\r\nFACEDOWN_B='é'", encoding)
    dot_env.update(file, {"FACEDOWN_A": value})
    read = Environment.load(file)
    assert (read.value("FACEDOWN_A"), read.value("FACEDOWN_B")) == (value, "é")
