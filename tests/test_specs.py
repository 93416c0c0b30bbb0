"""The stand-ins, and what the adapters send them, agree with the published API descriptions.

They are not committed, and are looked for beside the checkout. Telegram's is `api.json` from
PaulSonOfLars/telegram-bot-api-spec, Twilio's is `twilio_api_v2010.json` from twilio/twilio-oai,
the Android gateway's is `swagger.json` from capcom6/android-sms-gateway, and Discord's is
`openapi.json` from discord/discord-api-spec. WhatsApp's is `business-messaging-api_v23.0.yaml` from
facebook/openapi.
"""

import json
from functools import partial

import jsonschema
import pytest
import yaml

from tests.needs import ROOT, need
from tests.standins.twilio import SERVICE
from tests.telegram.party import Party

_SIMPLE = {"Integer": int, "String": str, "Boolean": bool, "Float": float}


def spec(name):
    path = ROOT.parent / "shared" / "specs" / name
    need(path.exists(), f"the API description {name}")
    read = partial(yaml.load, Loader=yaml.CSafeLoader) if path.suffix == ".yaml" else json.loads
    return read(path.read_text())


def fits(api, value, kinds):
    def fits_one(kind):
        if kind.startswith("Array of "):
            return isinstance(value, list) and all(fits(api, v, [kind[9:]]) for v in value)
        if kind in _SIMPLE:
            return type(value) is _SIMPLE[kind]
        described = api["types"][kind]
        if "subtypes" in described:
            return fits(api, value, described["subtypes"])
        return has_fields(api, value, described)

    return any(map(fits_one, kinds))


def has_fields(api, value, described):
    fields = {field["name"]: field for field in described.get("fields", [])}
    return (
        isinstance(value, dict)
        and all(name in value for name, field in fields.items() if field["required"])
        and all(name in fields and fits(api, v, fields[name]["types"]) for name, v in value.items())
    )


@pytest.mark.parametrize("mode", ["polling", "webhook"])
def test_telegram(hosted, mode):
    # Panels are newer than this version of the API.
    api = spec("telegram-bot-api-10.0.json")
    room = hosted(telegram={"mode": mode, "panels": False}, server={"inline": True})
    room.stop()
    traffic = room.telegram.traffic = []
    room.start()
    room.wait(1)
    party = Party(room, 3, topic=7)
    party.says(party.users[0], "/new")
    ann, bob, _ = party.deal()
    party.does(ann.go_inline())
    party.taps(bob, "My hand", party.group.keyboard)
    party.does(bob.membership("kicked", bob))
    party.says(ann, "/close")
    party.does(room.telegram.push(message=party.group.upgrade()))
    for kind, *entry in traffic:
        if kind == "update":
            assert fits(api, entry[0], ["Update"]), entry
        elif kind == "request":
            assert has_fields(api, entry[1], api["methods"][entry[0]]), entry
        else:
            assert fits(api, entry[1], api["methods"][entry[0]]["returns"]), entry
    methods = {entry[1] for entry in traffic if entry[0] == "request"}
    assert len(methods) == {"polling": 8, "webhook": 9}[mode]


@pytest.mark.parametrize("sender", [{}, {"messaging_service_sid": SERVICE}])
def test_twilio(hosted, sender):
    api, room = spec("twilio-messages.openapi.json"), hosted(sms=sender)
    room.run(room.twilio.phone().say("hello"))
    room.wait(1)
    post = api["paths"]["/2010-04-01/Accounts/{AccountSid}/Messages.json"]["post"]
    form = post["requestBody"]["content"]["application/x-www-form-urlencoded"]["schema"]
    schemas, answer = api["components"]["schemas"], room.twilio.last_response
    assert set(form["required"]) <= room.twilio.last_request.keys() <= form["properties"].keys()
    assert answer.keys() <= schemas["api.v2010.account.message"]["properties"].keys()
    assert answer["status"] in schemas["message_enum_status"]["enum"]


def test_android_gateway(hosted):
    api, room = spec("android-sms-gateway.openapi.json"), hosted(android={})
    room.run(room.android.phone().say("new abide Ann"))
    room.wait(30)

    def mended(schema):
        """The description calls each enum an object too, which no value could satisfy."""
        return {"allOf": schema["allOf"]} if "allOf" in schema else schema

    def check(value, described):
        whole = json.dumps({**described["schema"], "components": api["components"]})
        jsonschema.validate(value, json.loads(whole, object_hook=mended))

    for method, path, asked, status, answer in room.android.traffic:
        operation = api["paths"][path][method.lower()]
        check(answer, operation["responses"][str(status)]["content"]["application/json"])
        if method == "POST":
            check(asked, operation["requestBody"]["content"]["application/json"])
            assert (
                asked.keys()
                <= api["components"]["schemas"]["smsgateway.Message"]["properties"].keys()
            )
        else:
            parameters = {each["name"]: each for each in operation["parameters"]}
            for name, value in asked.items():
                check(int(value) if value.isdigit() else value, parameters[name])
    used = {(method, path) for method, path, *_, answer in room.android.traffic if answer}
    assert used == {("GET", "/inbox"), ("GET", "/messages"), ("POST", "/messages")}
