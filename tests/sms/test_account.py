"""What carriers ask of a sender, and what `doctor` notices about its account."""

import re

import pytest

from facedown import Misconfigured
from facedown.adapters.sms.twilio.errors import meaning
from facedown.cli import registration
from facedown.core.host import batch, retention
from tests.standins.twilio import KEY, SECRET, SERVICE

BRAND = {"brand": "Tom & <Jo>", "contact": "tom@example.org"}
ELSEWHERE = "https://demo.example/reply"


def page(room, name):
    response = room.run(room.twilio.client.get(f"{room.public_url}/sms/{name}"))
    assert response.status == 200
    return " ".join(room.run(response.text()).split())


def test_the_first_reply_and_no_other_gives_the_notices(hosted):
    room = hosted(sms=BRAND)
    ann = room.twilio.phone()
    for text in ("hi", "new abide Ann"):
        room.run(ann.say(text))
        room.wait(10)
    for notice in ("Tom & <Jo>", "Message and data rates may apply", "frequency", "HELP", "STOP"):
        assert [notice in text for text in ann.texts] == [True] + [False] * (len(ann.texts) - 1)


def test_the_terms_and_the_privacy_policy_are_served_and_are_true(hosted):
    room = hosted(sms=BRAND | {"privacy_url": "https://example.org/privacy"})
    terms, privacy = page(room, "terms"), page(room, "privacy")
    for wanted in (
        "Tom &amp; &lt;Jo&gt;",
        "tom@example.org",
        "+12025550100",
        "example.org/privacy",
    ):
        assert wanted in terms
    assert "<Jo>" not in terms + privacy and f"{room.public_url}/sms/terms" in privacy
    kept = [batch.PLAYER_DAYS, batch.STRANGER_DAYS, retention.TABLE_DAYS, retention.SENT_DAYS]
    kept += [retention.TABLE_DAYS, retention.SEEN_DAYS, batch.STRANGER_DAYS]
    assert list(map(int, re.findall(r"(\d+) day", privacy))) == kept
    assert "After FORGET ME, a coded form" in privacy and "by trying every number" in privacy


ACCOUNTS = {
    "trial account": {"account": {"type": "Trial", "status": "active"}},
    "is suspended": {"account": {"type": "Full", "status": "suspended"}},
    "cannot send or receive": {"number": {"capabilities": {"sms": False, "voice": True}}},
    "number points elsewhere": {"webhook": ELSEWHERE},
    "HTTP GET": {"number": {"sms_method": "GET"}},
    "application overrides": {"number": {"sms_application_sid": "AP" + "5" * 32}},
    "overrides the number, points elsewhere": {"service": {"inbound_request_url": ELSEWHERE}},
    "and has none": {"service": {"use_inbound_webhook_on_number": False}},
    "": {"service": {"use_inbound_webhook_on_number": True, "inbound_request_url": ELSEWHERE}},
}


def faults(room):
    findings = room.run(room.runtime.adapters["sms"].check())
    return [str(each) for each in findings if isinstance(each, Misconfigured)]


@pytest.mark.parametrize("fault", ACCOUNTS)
def test_doctor_notices(hosted, fault):
    room = hosted(sms={})
    room.twilio.webhook = f"{room.public_url}/sms/inbound#rc=3&rp=ct,rt,5xx"
    assert faults(room) == []
    vars(room.twilio).update(ACCOUNTS[fault])
    assert [fault in each for each in faults(room)] == ([True] if fault else [])


def test_doctor_follows_a_named_service_and_makes_do_with_an_api_key(hosted):
    room = hosted(sms={"messaging_service_sid": SERVICE, "api_key": KEY, "api_secret": SECRET})
    assert "no such account or service" in faults(room)[0]
    room.twilio.webhook = ELSEWHERE
    room.twilio.service = {"inbound_request_url": f"{room.public_url}/sms/inbound"}
    assert faults(room) == []


def test_the_forms_answers_have_texts_that_the_host_really_sends(hosted):
    room = hosted(sms=BRAND)
    ann = room.twilio.phone()
    room.run(ann.say("stats"))
    room.wait(5)
    answers = registration.answers(room.runtime.adapters["sms"], room.games)
    assert ann.texts[0].startswith(answers["Opt-in message"] + "\n")
    assert answers["Sample 1"].startswith(answers["Opt-in message"])
    assert "Hand: " in answers["Sample 3"] and "tom@example.org" in answers["Help message"]


def test_an_unknown_error_links_to_its_page():
    assert "twilio.com/docs/api/errors/31999" in str(meaning(31999))
