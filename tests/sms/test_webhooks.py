import asyncio

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.standins.twilio import KEY, SECRET, SERVICE, signature

FORM = {"MessageSid": "SM1", "From": "+12025550123", "To": "+12025550100", "Body": "hi", "Zip": ""}


@pytest.fixture
def room(hosted):
    return hosted(sms={})


def test_the_first_reply_says_who_is_texting_and_how_to_stop(room):
    ann = room.twilio.phone()
    assert room.run(ann.say("hi")) == 200
    assert room.twilio.last_answer == "<Response/>"
    room.run(ann.say("stats"))
    room.wait(5)
    assert "facedown" in ann.texts[0] and "STOP" in ann.texts[0]
    assert "STOP" not in ann.texts[-1]
    assert room.twilio.last_request["ValidityPeriod"] == "3600"
    assert room.twilio.last_request["StatusCallback"].endswith("/sms/status#rc=3&rp=ct,rt,5xx")


def test_a_missing_or_wrong_signature_gets_403(room):
    url = room.public_url + "/sms/inbound"
    without_blank = {name: value for name, value in FORM.items() if value}
    for signed in (
        "",
        "é",
        signature(url, FORM, token=""),
        signature(url, without_blank),
        signature("https://elsewhere.test/sms/inbound", FORM),
    ):
        assert room.run(room.twilio.post("/sms/inbound", FORM, signed)) == 403
        assert room.run(room.twilio.post("/sms/status", FORM, signed)) == 403
    room.wait(5)
    assert room.twilio.phones == {}


def test_a_signed_form_with_no_sender_gets_400(room):
    assert room.run(room.twilio.post("/sms/inbound", {"MessageSid": "SM1"})) == 400


@pytest.mark.parametrize(
    "start",
    [
        b"Content-Length: 9999999\r\n\r\nx",
        b"Transfer-Encoding: chunked\r\n\r\nfffff\r\n" + b"x" * 70_000,
    ],
    ids=["declared", "chunked"],
)
def test_a_body_past_64_kb_gets_413_without_being_read_whole(room, start):
    async def post_the_start():
        reader, writer = await asyncio.open_connection("127.0.0.1", room.public_url.split(":")[2])
        writer.write(b"POST /sms/inbound HTTP/1.1\r\nHost: x\r\n" + start)
        status = await reader.readline()
        writer.close()
        return status

    assert b" 413 " in room.run(post_the_start())


def test_a_repeated_sid_is_applied_once_even_concurrently_or_after_a_restart(room):
    ann = room.twilio.phone()
    room.run(ann.say("new abide Ann"))

    async def twice():
        return await asyncio.gather(ann.say("bot", "SM1"), ann.say("bot", "SM1"))

    assert room.run(twice()) == [200, 200]
    room.stop()
    room.start()
    room.run(ann.say("bot", "SM1"))
    room.wait(10)
    assert "Vera" in ann.texts[-1]
    assert "Salty" not in "".join(ann.texts)


@pytest.mark.parametrize("body", ["", None])
def test_a_picture_gets_one_short_hint(room, body):
    room.open("abide", "zed")
    ann = room.twilio.phone()
    room.run(ann.say(f"join {room.code} Ann"))
    room.wait(5)
    room.run(ann.say(body, NumMedia="1"))
    room.wait(5)
    assert len(ann.texts) == 2
    assert "only read text" in ann.texts[-1]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(body=st.text(max_size=2000), sender=st.text(min_size=1, max_size=20) | st.just(FORM["From"]))
def test_no_text_causes_a_500(room, body, sender):
    form = FORM | {"MessageSid": f"SM{hash((body, sender))}", "From": sender, "Body": body}
    assert room.run(room.twilio.post("/sms/inbound", form)) == 200
    assert room.runtime.counts["inputs", "sms", "bug"] == 0


def test_a_messaging_service_and_an_api_key_can_do_the_sending(hosted):
    room = hosted(
        sms={"number": None, "messaging_service_sid": SERVICE, "api_key": KEY, "api_secret": SECRET}
    )
    ann = room.twilio.phone()
    room.run(ann.say("hi"))
    room.wait(1)
    assert ann.texts
    assert "From" not in room.twilio.last_request


def test_twilios_own_variables_do_not_redirect_a_stand_in(hosted, monkeypatch):
    monkeypatch.setenv("TWILIO_EDGE", "sydney")
    room = hosted(sms={})
    assert room.runtime.adapters["sms"]._client.get_hostname(room.twilio.url) == room.twilio.url


@pytest.mark.parametrize(
    ("chosen", "number", "answered"),
    [
        ({}, "+447400123456", False),
        ({}, "+18765550123", False),
        ({"countries": "us, gb"}, "+447400123456", True),
        ({"allow": "+1 (202) 555-0123"}, "+12025550123", True),
        ({"allow": "+12025550123"}, "+12025550124", False),
    ],
)
def test_only_allowed_countries_and_numbers_are_texted(hosted, caplog, chosen, number, answered):
    room = hosted(sms=chosen)
    phone = room.twilio.phone(number)
    assert room.run(phone.say("hi")) == 200
    room.wait(5)
    assert bool(phone.texts) == answered
    assert ("is not in FACEDOWN_SMS_" in caplog.text) != answered


def test_a_reply_that_comes_by_rcs_is_from_the_same_player(seated):
    room, ann, _ = seated()
    room.run(ann.say("hand", From=f"rcs:{ann.number}", To="rcs:facedown_agent"))
    room.wait(5)
    assert "Hand: 2D 3D 4D 5D 7D" in ann.texts[-1]
