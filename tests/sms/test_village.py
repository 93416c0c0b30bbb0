"""A village by text."""

from tests.village import stack_roles


def deal(hosted):
    room = hosted(sms={})
    room.open("werewolf", "zed", "amy", "sue")
    phones = room.twilio.phone(), room.twilio.phone()
    for phone, name in zip(phones, ("Ann", "Bob"), strict=True):
        room.run(phone.say(f"join {room.code} {name}"))
    stack_roles(room, "wsdvv")
    room.zed.says("deal; kill sue")
    room.wait(5)
    return room, *phones


def test_a_phase_lasts_hours_of_everyones_waking_time(hosted):
    """The deal is at 3 am in Washington, and quiet hours end at 8."""
    room, ann, _ = deal(hosted)
    assert "Night 1 ends Fri 11:00 am" in ann.texts[-1].replace("\u202f", " ")
    room.wait("7h")
    assert "Dawn" not in ann.texts[-1]
    room.wait("61m")
    assert "Dawn" in ann.texts[-1] and "Day 1 ends Fri 5:00 pm" in ann.texts[-1]


def test_the_votes_come_as_one_digest(hosted):
    room, ann, bob = deal(hosted)
    room.wait("9h")
    room.run(ann.say("vote zed"))
    room.wait(70)
    assert "You vote against Zed" in ann.texts[-1]
    ann.texts.clear()
    for vote in ("vote amy", "vote zed"):
        room.run(bob.say(vote))
    room.amy.says("vote zed")
    room.zed.says("vote ann")
    room.wait("6h")
    [digest] = ann.texts
    assert "Zed (3 votes): Amy, Ann, Bob" in digest and "votes against" not in digest
