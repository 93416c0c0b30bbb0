"""The Discord plugin, against a stand-in."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial

import pytest
from facedown_discord.adapter import DiscordAdapter, DiscordSettings
from jsonschema import Draft202012Validator
from nacl.signing import SigningKey

from facedown import Misconfigured, NumberSlot, TextRefused, TryLater, Unreachable, Verb
from facedown.testing import AdapterChecks
from tests.standins.discord import Channel, Discord, Person, controls, error, shown
from tests.standins.serving import Silence
from tests.test_specs import spec
from tests.toy_games import TAKE, Pool
from tests.wording.spoken import spoken_in


class TestDiscord(AdapterChecks):
    adapter, simulated = DiscordAdapter, True

    async def set_up(self, stack, url):
        self.discord = await stack.enter_async_context(Discord(url))
        return self.discord.settings

    async def player(self, name):
        return Person(self.discord, name)

    async def group(self, players):
        return Channel(self.discord)

    async def provoke(self, player, kind):
        status = {TryLater: 502, Unreachable: 403, TextRefused: 400, Misconfigured: 401}[kind]
        self.discord.fail(error(status), to=player.channel.id)
        return True


@pytest.fixture
def room(hosted, request):
    """A test may give, as this fixture's parameter, a `stand_in` and the `Room`'s arguments."""
    stack, how = AsyncExitStack(), dict(getattr(request, "param", {}))
    stand_in = how.pop("stand_in", Discord)

    def with_discord(room):
        discord = room.discord = room.run(stack.enter_async_context(stand_in(room.public_url)))
        room.builders["discord"] = partial(DiscordAdapter, DiscordSettings(**discord.settings))

    room = hosted(before=with_discord, **how)
    room.does = lambda work: (room.run(work), room.wait(3))
    yield room
    room.stop()
    room.run(stack.aclose())


def dealt_in_a_channel(room, *, closed=False):
    channel, ann, bob = Channel(room.discord), *(Person(room.discord, n) for n in ("Ann", "Bob"))
    ann.channel.closed = bob.channel.closed = closed
    room.does(ann.command("new", channel, value="abide"))
    room.does(bob.tap("Join", channel))
    room.does(ann.command("set", channel, word="10", value="laps"))
    room.does(ann.command("bot", channel, choice="easy", number=1))
    room.does(ann.tap("Deal", channel))
    return channel, ann, bob


def test_a_whole_game_on_panels_with_private_chats_closed(room):
    channel, *people = dealt_in_a_channel(room, closed=True)
    for _ in range(200):
        if "Game over" in "".join(channel.texts):
            break
        for person in people:
            room.does(person.command("hand", channel))
            while (label := next(iter(controls(person.panels[-1])), "Refresh")) not in (
                "Refresh",
                "Play again",
            ):
                room.does(person.tap(label, channel, on_panel=True))
    heard = "\n".join(channel.texts)
    assert "Game over" in heard and "Time's up" not in heard and "reached" not in heard
    assert "Hand: " not in heard and "Your secret" not in heard


def test_typed_options_make_a_secret_move_and_mentions_ring_nobody_else(room):
    channel, ann, bob = dealt_in_a_channel(room)
    rule = room.discord.commands["rule"]["options"][0]
    assert "vip" in [choice["value"] for choice in rule["choices"]]
    assert room.discord.commands["bot"]["options"][0]["type"] == 4
    room.does(ann.command("rule", channel, more="4", rule="vip"))
    assert "VIP Lounge (4)" in shown(ann.panels[-1]) and "VIP" not in "".join(channel.texts)
    room.does(bob.command("say", channel, words="@everyone <@&1>"))
    room.wait(10)
    assert any(r"\@everyone \<\@&1\>" in each["content"] for each in channel.messages)


def test_a_slow_commit_is_deferred_and_reported_afterwards(room):
    channel, ann, _ = dealt_in_a_channel(room)
    host = room.runtime.adapters["discord"].host
    hear, ann.panels = host.hear, []

    async def slowly(heard):
        await asyncio.sleep(10)
        return await hear(heard)

    host.hear, began = slowly, room.loop.time()
    room.run(ann.say("rule evens", channel))
    assert room.loop.time() - began < 3 and ann.panels == []
    room.wait(10)
    assert "Evens and Odds" in shown(ann.panels[-1])


def test_a_send_whose_answer_is_lost_is_not_repeated_and_a_deleted_board_comes_back(room):
    channel, ann, bob = dealt_in_a_channel(room)
    room.discord.fail(Silence(delivers=True), to=ann.channel.id)
    room.does(ann.command("stats"))
    room.wait(60)
    assert "".join(ann.texts).count("finished a game") == 1
    channel.messages.clear()
    room.does(bob.say("rule evens"))
    assert "Waiting for" in "".join(channel.texts)


def test_only_what_discord_has_just_signed_is_heard(room):
    post = room.discord.post
    assert room.run(post({"type": 1})) == (200, {"type": 1})
    assert room.run(post({"type": 1}, key=SigningKey.generate()))[0] == 401
    assert room.run(post({"type": 1}, age=3600))[0] == 401


def test_doctor_names_each_wrong_setting(room):
    adapter = room.runtime.adapters["discord"]
    adapter.settings.application_id, adapter.settings.public_key = 1, "00" * 32
    faults = str([each for each in room.run(adapter.check()) if isinstance(each, Misconfigured)])
    assert all(name in faults for name in ("APPLICATION_ID=1000", "PUBLIC_KEY=", "PUBLIC_URL"))


def test_the_traffic_agrees_with_the_api_description(room):
    api = spec("discord-openapi.json")
    channel, ann, bob = dealt_in_a_channel(room)
    room.does(ann.tap("My hand", channel))
    room.does(ann.tap("Banned From the Races", channel, on_panel=True))
    room.does(bob.tap("Skip"))
    room.run(room.runtime.adapters["discord"].check())

    def validate(value, described):
        schema = described["content"]["application/json"]["schema"]
        Draft202012Validator(schema | {"components": api["components"]}).validate(value)

    for method, path, body, answer in room.discord.traffic:
        operation = api["paths"][path][method]
        if body is not None:
            validate(body, operation["requestBody"])
        if answer is not None:
            validate(answer, operation["responses"]["200"])
    assert len({each[:2] for each in room.discord.traffic}) == 6


def test_a_person_is_answered_in_their_locale_and_commands_are_described_in_it(room):
    ann = Person(room.discord, "Ann")
    ann.locale = "ru"
    room.does(ann.command("rules"))
    assert "ru" in spoken_in(ann.texts[-1])
    registered = next(
        body for _, path, body, _ in room.discord.traffic if path.endswith("commands")
    )
    for command in registered:
        assert {"de", "es-ES", "pt-BR", "ru"} <= command["description_localizations"].keys()


def test_an_option_after_a_gap_is_not_read_as_the_missing_one(room):
    channel, ann, bob = Channel(room.discord), *(Person(room.discord, n) for n in ("Ann", "Bob"))
    room.does(ann.command("new", channel, value="abide"))
    room.does(bob.command("join", channel, name="Bobby"))
    assert "You're in" in shown(bob.panels[-1])


class TakesNoCommandsAtFirst(Discord):
    status = 502

    async def _set_commands(self, *given, **more):
        return error(self.status) if self.status else await super()._set_commands(*given, **more)


@pytest.mark.parametrize("room", [{"stand_in": TakesNoCommandsAtFirst}], indirect=True)
@pytest.mark.parametrize("status", [400, 403, 502])
def test_play_goes_on_while_the_commands_cannot_be_registered(room, caplog, status):
    room.discord.status = status
    room.wait(200)
    room.does((ann := Person(room.discord, "Ann")).say("stats"))
    assert ann.texts and room.run(room.runtime.problems()) == {}
    assert "cannot register commands" in caplog.text
    room.discord.status = None
    room.wait(61)
    assert "deal" in room.discord.commands


class Bidding(Pool):
    slot = type("Dice", (NumberSlot,), {"noun": "Dice (count)"})("How many?")
    verbs = (TAKE, Verb("bid", slot, help="Bid."))


@pytest.mark.parametrize("room", [{"games": [Bidding()]}], indirect=True)
def test_any_noun_makes_a_name_that_discord_takes(room):
    assert room.discord.commands["bid"]["options"][0]["name"] == "dice-count"


def test_where_the_bot_cannot_post_it_says_so(room):
    channel, ann = Channel(room.discord), Person(room.discord, "Ann")
    channel.closed = True
    room.does(ann.command("new", channel))
    assert "I can't post in this channel" in shown(ann.panels[-1])


def test_a_table_comes_back_to_a_channel_that_was_barred_for_a_while(room):
    channel, ann, bob = dealt_in_a_channel(room, closed=True)
    channel.closed = True
    room.does(ann.say("rule evens", channel))
    room.wait(60)
    channel.closed, before = False, len(channel.messages)
    for person in (ann, bob):
        room.does(person.command("hand", channel))
    assert "Hand: " in shown(bob.panels[-1]) and "Waiting for" in channel.texts[-1]
    assert len(channel.messages) > before


@pytest.mark.parametrize(("status", "code"), [(400, 50007), (400, 40003), (403, 40003)])
def test_an_error_in_opening_a_private_chat_is_judged_by_its_code(room, status, code):
    channel, ann, bob = Channel(room.discord), *(Person(room.discord, n) for n in ("Ann", "Bob"))
    bob.refusals = [error(status, code) for _ in range(30 if code == 50007 else 1)]
    room.does(ann.command("new", channel, value="abide"))
    room.does(bob.tap("Join", channel))
    room.does(ann.tap("Deal", channel))
    room.wait(20)
    assert "stand-in" not in "".join(channel.texts) and bool(bob.texts) == (code == 40003)


def test_picked_mentions_custom_emoji_and_links_arrive_as_they_were_meant(room):
    channel, ann, bob = dealt_in_a_channel(room)
    link, mention = "https://example.org/a_b?c=1&d=~2#e", f"<@{bob.user['id']}>"
    room.does(ann.command("say", channel, words=f"{mention} <:wink:123> see {link}."))
    room.wait(5)
    assert f"Bob :wink: see <{link}>." in "".join(each["content"] for each in channel.messages)
    room.does(ann.command("kick", channel, player=mention))
    assert "Bob was removed" in "".join(channel.texts)


def test_a_long_panel_comes_in_several_parts(room):
    channel, ann, _ = dealt_in_a_channel(room)
    ann.panels.clear()
    room.does(ann.say("rules; rules; rules; stats", channel))
    text = "".join(map(shown, ann.panels))
    assert len(text) > 2000 and text.count("Abide: be first") == 3 and "finished a game" in text
    assert [bool(each["components"]) for each in ann.panels][-2:] == [False, True]
