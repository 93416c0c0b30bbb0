"""The WhatsApp plugin, against a stand-in."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial

import pytest
from facedown_whatsapp.adapter import WhatsAppAdapter, WhatsAppSettings
from jsonschema import Draft202012Validator

from facedown import Misconfigured, TextRefused, TryLater, Unreachable
from facedown.testing import AdapterChecks
from tests.standins.whatsapp import TEMPLATE, Person, WhatsApp, error
from tests.test_specs import spec


class TestWhatsApp(AdapterChecks):
    adapter, simulated, patience = WhatsAppAdapter, True, 90

    async def set_up(self, stack, url):
        self.whatsapp = await stack.enter_async_context(WhatsApp(url))
        return self.whatsapp.settings

    async def player(self, name):
        return Person(self.whatsapp, name)

    async def provoke(self, player, kind):
        code = {TryLater: 131056, Unreachable: 131026, TextRefused: 131009, Misconfigured: 190}
        self.whatsapp.fail(error(code[kind]), to=player)
        return True


@pytest.fixture
def start(hosted):
    stack, rooms = AsyncExitStack(), []

    def with_whatsapp(settings, room):
        server = room.whatsapp = room.run(stack.enter_async_context(WhatsApp(room.public_url)))
        given = WhatsAppSettings(**server.settings | settings)
        room.builders["whatsapp"] = partial(WhatsAppAdapter, given)

    def start(**settings):
        rooms.append(room := hosted(before=partial(with_whatsapp, settings)))
        room.does = lambda work: (room.run(work), room.wait(5))
        return room

    yield start
    for room in rooms:
        room.stop()
        room.run(stack.aclose())


def silent_at_a_table(room, silence="25h", **how):
    """Ann has joined, and has then been silent. Zed deals, so it is her turn to pick a rule."""
    room.open("abide", "zed")
    room.does((ann := Person(room.whatsapp, "Ann", **how)).say(f"JOIN {room.code}"))
    room.wait(silence)
    room.zed.says("deal; rule evens")
    return ann


@pytest.mark.parametrize("template", ["", TEMPLATE])
def test_after_a_day_of_silence_mail_and_timer_wait_until_they_write(start, template):
    room = start(template=template)
    ann = silent_at_a_table(room)
    room.wait(5)
    assert "I may not write to Ann until they send me a message" in "".join(room.zed.texts)
    assert "Please tell them" in room.zed.says("nudge")
    room.zed.says("say hello")
    room.restart()
    room.wait("3d")
    assert (ann.templates, ann.failed) == (bool(template), 0)
    assert "stand-in" not in "".join(room.zed.texts) and room.run(room.runtime.problems()) == {}
    room.does(ann.send("button", {"text": "Carry on", "payload": "Carry on"}))
    assert 'Zed says "hello"' in "".join(ann.texts) and "Skip" in ann.buttons
    assert "didn't understand" not in "".join(ann.texts) or not template
    room.wait("13h")
    assert "left, Ann" in ann.texts[-1]
    room.wait("2d")
    assert "".join(room.zed.texts).count("AWAY Ann") == 2 and ann.templates == 2 * bool(template)
    room.does(ann.say("table"))
    assert "Waiting for Ann" in "".join(ann.texts) and "Time's up" not in "".join(room.zed.texts)


def test_an_invitation_waits_and_an_ok_to_the_template_does_not_accept_it(start):
    room = start(template=TEMPLATE)
    ann = silent_at_a_table(room, "1m")
    room.wait("25h")
    room.zed.says("close")
    room.zed.says("new hearts; invite Ann")
    room.wait("1h")
    room.does(ann.say("ok"))
    assert "Zed closed the table" in "".join(ann.texts) and "Join" in str(ann.messages[-2:])
    assert len(room.peek()[0].seats) == 1 and "no question" not in "".join(ann.texts)


def test_a_game_with_deadlines_says_at_the_deal_who_cannot_be_told(start):
    room = start()
    room.open("werewolf", "zed", bots=3)
    room.does(Person(room.whatsapp, "Ann").say(f"JOIN {room.code}"))
    room.wait("25h")
    assert "I may not write to Ann" in room.zed.says("deal")


@pytest.mark.parametrize("in_a_status", [True, False])
def test_metas_word_that_the_window_has_closed_is_taken(start, in_a_status):
    room = start(template=TEMPLATE)
    room.open("abide", "zed")
    room.does((ann := Person(room.whatsapp, "Ann")).say(f"JOIN {room.code}"))
    if in_a_status:
        ann.wrote -= 24 * 3600
    else:
        room.whatsapp.fail(error(131047))
    room.zed.says("deal; rule evens")
    room.wait("2d")
    assert ann.templates == 1 and "I may not write to Ann" in "".join(room.zed.texts)
    room.does(ann.say("hi"))
    assert "Skip" in ann.buttons and "".join(ann.texts).count("Pick your secret rule") == 1


def test_a_template_that_does_not_exist_is_a_problem_and_loses_nothing(start):
    room = start(template="mistyped")
    ann = silent_at_a_table(room)
    room.wait(60)
    assert "FACEDOWN_WHATSAPP_TEMPLATE" in str(room.run(room.runtime.problems()))
    room.does(ann.say("hand"))
    assert "Skip" in ann.buttons


def test_someone_stays_the_same_player_when_their_number_is_hidden(start):
    room = start()
    ann = silent_at_a_table(room, "1m")
    ann.shows, room.whatsapp.is_a_test_number = ["id"], False
    room.does(ann.say("rule suits"))
    assert "Hand: " in ann.texts[-1]


def test_stop_is_obeyed_and_start_undoes_it(start):
    room = start(template=TEMPLATE)
    ann = silent_at_a_table(room, "1m")
    room.does(ann.say("please stop messaging me"))
    assert "I've stopped" in ann.texts[-1] and "Send STOP" in ann.texts[0]
    count = len(ann.texts)
    room.does(ann.say("hello"))
    room.zed.says("say anyone?")
    room.wait("2d")
    assert (len(ann.texts), ann.templates) == (count, 0)
    room.does(ann.say("Start"))
    assert "Welcome back" in "".join(ann.texts[count:])


def test_the_budget_holds(start):
    room = start(daily_messages=40)
    people = [Person(room.whatsapp, "Pest") for _ in range(60)]
    for person in people:
        room.does(person.say("hello"))
    assert 30 <= sum(len(each.texts) for each in people) <= 40


def test_each_message_in_a_post_counts_and_only_those_that_meta_signed_for_this_number(start):
    room = start()
    ann, bob = Person(room.whatsapp, "Ann"), Person(room.whatsapp, "Bob")

    async def post(kind="text", **how):
        return await room.whatsapp.post(*(p.value(kind, {"body": "hi"}) for p in (ann, bob)), **how)

    assert [room.run(post(secret="other")) for _ in range(3)] == [403] * 3
    assert room.run(post(number_id="2002")) == room.run(post("reaction")) == 200
    room.wait(5)
    assert not ann.texts and "APP_SECRET" in str(room.run(room.runtime.problems()))
    room.does(post())
    assert len(ann.texts) == len(bob.texts) == 1


def test_a_message_is_acknowledged_only_once_it_is_committed(start):
    room = start()
    room.runtime.adapters["whatsapp"].host.hear = lambda _: asyncio.sleep(60)

    async def post():
        return await room.whatsapp.post(Person(room.whatsapp, "Ann").value("text", {"body": "hi"}))

    assert room.run(post()) == 503


@pytest.mark.parametrize(("word", "answer"), [("word", (200, "42")), ("wrong", (403, "That"))])
def test_the_handshake(start, word, answer):
    room, query = start(), {"hub.mode": "subscribe", "hub.challenge": 42, "hub.verify_token": word}
    got = room.run(room.whatsapp.client.get(f"{room.public_url}/whatsapp/webhook", params=query))
    assert (got.status, room.run(got.text())[:4]) == answer


@pytest.mark.parametrize("setting", ["token", "number_id", "number", "app_secret"])
def test_doctor_names_a_wrong_setting(start, setting):
    room = start(**{setting: "12345678"})
    try:
        findings = room.run(room.runtime.adapters["whatsapp"].check())
    except Misconfigured as fault:
        findings = [fault]
    [fault] = [each for each in findings if isinstance(each, Misconfigured)]
    assert f"FACEDOWN_WHATSAPP_{setting.upper()}" in str(fault)


def test_the_traffic_agrees_with_the_api_description(start):
    """The description predates ids that are not numbers."""
    schemas, room = spec("whatsapp-v23.openapi.yaml")["components"], start(template=TEMPLATE)
    ann = silent_at_a_table(room, shows=["number"])
    room.does(ann.say("set"))
    room.does(ann.tap("Skip"))
    room.does(ann.say("stop"))
    assert f"https://wa.me/15550001111?text=JOIN%20{room.code}" in room.zed.texts[0]

    def check(value, name):
        """No message could satisfy a part of an `allOf` that forbids the other parts' fields."""
        parts = schemas["schemas"][name].get("allOf") or [{"$ref": f"#/components/schemas/{name}"}]
        for part in parts:
            whole = part | {"components": schemas, "additionalProperties": True}
            Draft202012Validator(whole).validate(value)

    kinds = set()
    for direction, body, answer in room.whatsapp.traffic:
        if direction == "sent":
            check(body, f"{body['type'].title()}Message")
            check(answer, "MessageResponsePayload")
            kinds.add(body.get("interactive", body)["type"])
        elif "statuses" in (value := body["entry"][0]["changes"][0]["value"]):
            check(body, "WebhookPayload")
        else:
            check(value["metadata"], "Metadata")
            check(value["contacts"][0], "ContactProfile")
    assert kinds == {"text", "template", "list", "button"}
