"""The private panel in a group, and what happens on a server that has none."""

import itertools
import random
import re

import pytest

from tests.standins.telegram_limits import require
from tests.telegram.party import labels, plain

SECRETS = re.compile("Hand:|You got|You drew|secret rule:|I'd go for|extra card")
CARD = re.compile(r"\b(10|[2-9JQKA])[CDHS]\b")


def test_the_panel_has_the_hand_the_rule_the_moves_clues_and_hints(party):
    party = party(3)
    ann, bob, _ = party.deal()
    posts = len(party.group.sent)
    waiting = party.opens_panel(bob)
    assert "Hand: 2D 3D 4D 5D 7D" in plain(waiting.text) and "VIP Lounge (4)" in waiting.text
    assert labels(waiting) == ["Refresh", "Clues"]
    panel = party.opens_panel(ann)
    party.taps(ann, "Hint", panel)
    assert "I'd go for" in panel.text and "I'd go for" not in "".join(ann.texts)
    for label in ("Guess (5 if wrong)", "Cat", "Back", "Back", "7♥"):
        assert party.taps(ann, label, panel) == ""
    assert "Hand: 2C 3C 4C 5C\nWaiting for Bob" in plain(panel.text)
    party.taps(bob, "Clues", waiting)
    assert "7H" in plain(waiting.text) and "7D" in labels(waiting)
    assert ann.panel is panel and ann.keyboard is None and len(party.group.sent) == posts


def test_a_stale_press_is_explained_and_brings_the_panel_up_to_date(party):
    party = party(2)
    ann, _ = party.deal()
    panel = party.opens_panel(ann)
    party.taps(ann, "7♥")
    assert "out of date" in party.taps(ann, "2♣", panel)
    assert "Waiting for Bob" in panel.text


def test_an_unseen_command_is_answered_on_a_panel_in_its_topic(party):
    party = party(2, topic=9)
    ann, bob = party.deal()
    posts = len(party.group.sent)
    party.says(ann, "/hand")
    assert ann.panel.topic == 9 and "7H" in labels(ann.panel)
    party.says(bob, "/hint")
    assert "when it's your move" in bob.panel.text
    party.says(mal := party.telegram.user("Mal"), "/hand")
    assert "not in this game" in mal.panel.text and len(party.group.sent) == posts


def test_words_are_asked_for_in_private_and_a_call_by_hand_is_offered_unseen(party):
    party = party(3)
    ann, bob, cat = party.users
    party.join()
    party.says(ann, "/set brand on; deal")
    party.taps(ann, "Your Own Brand", panel := party.opens_panel(ann))
    assert "everyone would see it" in panel.text
    party.taps(ann, "Type it in private", panel)
    party.does(ann.say("no laughing"))
    for user in (bob, cat):
        party.does(user.say("rule evens" if user is bob else "rule escalation"))
    party.taps(ann, "Call", panel := party.opens_panel(ann))
    assert "Who broke" in panel.text and "Who broke" not in party.news
    party.taps(ann, "Cat", panel)
    assert "Cat broke Ann's secret rule" in party.news and "laughing" not in party.news


def test_a_server_that_ignores_the_parameter_is_tried_once_with_nothing_to_hide(party):
    party = party(3, ephemeral=False)
    users, posts = party.deal(), len(party.group.sent)
    for user in users:
        assert "Hand: " in party.does(user.tap(party.boards[0], "My hand"), 0)
    [trial] = party.group.sent[posts:]
    assert trial.silent and trial not in party.group.posts and not re.search(r"\w", trial.text)
    party.says(users[0], "/hand")
    assert labels(party.group.posts[-1]) == ["My hand", "Open our private chat"]


def test_a_panel_that_is_sent_to_the_wrong_person_is_never_filled(party, monkeypatch):
    party = party(2)
    ann, bob = party.deal()
    send = party.telegram._send_ephemeral
    monkeypatch.setattr(
        party.telegram, "_send_ephemeral", lambda *how: send(*how) | {"receiver_user": bob.user()}
    )
    assert "Hand: " in party.taps(ann, "My hand", party.boards[0])
    assert not SECRETS.search(ann.panel.text)


def test_an_operator_can_turn_panels_off(party):
    party = party(2, panels=False)
    ann, _ = party.deal()
    posts = len(party.group.sent)
    assert "Hand: " in party.taps(ann, "My hand", party.boards[0])
    assert not ann.panel and len(party.group.sent) == posts and not party.telegram.unseen_commands


@pytest.mark.parametrize("game", ["abide", "shoes"])
@pytest.mark.parametrize("ephemeral", [True, False])
@pytest.mark.slow
def test_no_secret_reaches_the_group_or_a_watcher_across_a_restart(party, game, ephemeral):
    party, chance = party(2, opens=False, ephemeral=ephemeral), random.Random(5)
    party.says(party.users[0], f"/new {game}")
    party.join()
    watchers = [party.telegram.user("Wes"), party.room.twilio.phone()]
    for watcher in watchers:
        party.does(watcher.say(f"watch {party.code}"))
    party.says(party.users[0], "/set laps 4; deal" if game == "abide" else "/deal")
    for turn in itertools.takewhile(lambda _: party.boards, range(200)):
        if turn == 3:
            party.room.stop()
            party.room.start()
        for user in party.users:
            if not party.boards:
                break
            party.says(user, chance.choice(["/hand", "/hint"]))
            if party.opens_panel(user, 1):
                party.moves_on_panel(user, chance)
            elif (post := user.keyboard) and "Play again" not in labels(post):
                party.does(user.press(post, post.buttons[0]["callback_data"]), 2)
            party.room.wait(4)
    party.room.wait(60)
    assert all(bool(user.panel) == ephemeral for user in party.users)
    for texts in (party.group.shown, watchers[0].shown, watchers[1].texts):
        seen = plain("\n".join(texts))
        assert "Game over" in seen and not SECRETS.search(seen)
        assert game == "abide" or not CARD.search(seen)


def test_a_group_whose_panels_are_refused_holds_up_no_other(party):
    party = party(3)
    users, other = party.deal(), party.telegram.group()
    party.telegram._send_ephemeral = lambda *_: require(False, "not enough rights")
    taps = [party.room.loop.create_task(user.tap(party.boards[0], "My hand")) for user in users]
    party.room.wait(0.2)
    party.room.run(party.telegram.user("Zed").say("/help@facedown_bot", other))
    party.room.wait(0.5)
    assert other.posts and not any(tap.done() for tap in taps)
    party.room.wait(10)
    assert all("7" in tap.result() for tap in taps)
