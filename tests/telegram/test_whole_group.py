"""One game for the whole group."""

import random
from contextlib import ExitStack

import pytest

from facedown.adapters.web.adapter import WebAdapter, WebSettings
from tests.standins import browser
from tests.telegram.party import TOOLS, Party, labels
from tests.village import stack_roles


def with_the_page(room):
    room.builders["web"] = lambda host: WebAdapter(WebSettings(), host)


def open_tab(room, stack):
    async def session():
        return browser.session()

    tab = room.run(browser.Tab(client := room.run(session()), room.public_url).open())
    stack.callback(lambda: room.run(client.close()))
    return tab


@pytest.mark.parametrize("people", [12, pytest.param(40, marks=pytest.mark.slow)])
def test_from_new_to_a_rematch_by_taps(party, people):
    party, chance = party(people), random.Random(people)
    ann = party.users[0]
    party.join()
    assert "Werewolf would seat you all at one" in party.lobby.text
    party.taps(ann, "Werewolf", party.lobby)
    party.taps(ann, "Quick game", party.lobby)
    party.taps(ann, "Deal", party.lobby)
    code = party.boards[0].buttons[0]["callback_data"][:5]
    while (match := party.room.peek(code)[1]).awaited:
        for user in (party.users[seat] for seat in match.awaited):
            if not party.boards:
                party.room.wait(4)  # The board is being posted afresh.
            if "Abstain" in labels(board := party.boards[0]):
                names = [each for each in labels(board)[:2] if each != user.name]
                assert party.does(user.tap(board, names[0]), 0.5) == ""
            else:
                names = [each for each in labels(party.opens_panel(user, 1)) if each not in TOOLS]
                assert party.does(user.tap(user.panel, chance.choice(names)), 1) == ""
        while party.room.peek(code)[1].phase.title == match.phase.title:
            party.room.wait(5)
        party.room.wait(8)

    loud = [post.text for post in party.group.sent if not post.silent]
    assert all(any(news in post for post in loud) for news in ("Dawn!", "The votes are in"))
    assert "Victory for" in party.group.keyboard.text and "You've missed" not in str(ann.texts)
    party.taps(party.users[-1], "Play again", party.group.keyboard)
    [table] = party.tables
    assert table.deals == 2 and len(table.seats) == people and table.is_hidden


def night_as_others_see_it(hosted, roles):
    """All that the group, a villager on each platform and a watcher get until dawn, and when."""
    room, seen = hosted({}, {}, before=with_the_page), []
    party, clock = Party(room, 7), lambda: round(room.loop.time(), 3)
    party.says(party.users[0], "/new werewolf")
    party.join()
    code, villager, texter = party.code, party.users[6], room.twilio.phone()
    with ExitStack() as stack:
        tab = open_tab(room, stack)
        party.does(tab.say(f"join {code} Tab"))
        party.does(texter.say(f"join {code} Tex; sleep off"))
        room.zoe.says(f"watch {code}")
        party.says(party.users[0], "/set timer 5m")
        stack_roles(room, roles + "vvv")
        room.telegram.fault = lambda to, text: (
            seen.append((clock(), to, text)) if to in (party.group.id, villager.id) else None
        )
        # A note's id counts every note of the host's, whichever table it is about.
        tab.on_frame = lambda frame: seen.append((clock(), frame | {"id": 0}))
        texter.on_text = lambda text: seen.append((clock(), text))
        room.on_message = lambda message: seen.append((clock(), message.text))
        party.taps(party.users[0], "Deal", party.lobby)
        for seat, (user, role) in enumerate(zip(party.users, roles, strict=False)):
            move = {"w": "kill Tex", "s": "see Tab", "d": "protect Tab"}.get(role)
            # The last two let the night go by, and are reminded.
            party.does(user.say(move if move and seat < 4 else "hand"), 2)
            party.does(user.say("say a word"), 2)
            party.says(user, "/say another")
            party.says(user, "/nudge")
            for look in ("table", "log", "nudge Ann", "away Ann", "tables"):
                party.does(villager.say(look), 1.5)
            party.does(tab.say("table"), 1)
        party.does(texter.say("table"))
        party.says(villager, "/table")
        room.wait(room.peek(code)[0].countdown.ends - room.runtime.writer.wall() - 1)
        assert room.peek(code)[0].is_hidden and len(seen) > 50
        return [repr(each).replace(room.public_url, "") for each in seen]


def test_nothing_that_others_see_at_night_depends_on_who_the_wolves_are(hosted):
    first, *others = (
        night_as_others_see_it(hosted, each) for each in ("wwsdhv", "vhdsww", "svwhwd")
    )
    for other in others:
        assert other == first


def test_texters_telegram_and_the_page_finish_across_a_restart(hosted):
    room = hosted({}, {}, before=with_the_page)
    with ExitStack() as stack:
        people = [room.twilio.phone(), room.twilio.phone(), *map(room.telegram.user, ("Cy", "Di"))]
        people += [tab := open_tab(room, stack)]
        room.run(people[0].say("new mafia quick Al"))
        room.wait(5)
        room.code = people[0].texts[0].partition("Code: ")[2][:5]
        for person, name in zip(people[1:], ("Bo", "Cy", "Di", "Ed"), strict=True):
            room.run(person.say(f"join {room.code} {name}"))
        room.run(people[0].say("bot 3; deal"))
        while not (match := room.peek()[1]).outcome:
            for seat in (seat for seat in match.awaited if seat < len(people)):
                room.run(people[seat].say(match.example(seat).spell(match.names)))
            room.run(tab.close())
            room.restart()
            room.run(tab.open())
            room.wait_for_deadline()
        room.wait("12h")
    assert all("Victory for" in "".join(person.texts) for person in people)


def test_an_answer_is_a_reply_and_never_part_of_the_lobby(party):
    party = party(3)
    party.join()
    party.says(party.users[1], "/close")
    party.taps(party.users[0], "Add computer player", party.lobby)
    [answer] = [post for post in party.group.posts if "Only Ann" in post.text]
    assert answer.replies_to == answer.id - 1 and answer is not party.lobby and not answer.buttons


def test_the_standings_leave_nobody_out(party):
    party = party(11, opens=False)
    party.says(party.users[0], "/new werewolf")
    party.join()
    party.says(party.users[0], "/deal")
    party.room.wait("2h")
    party.says(party.users[0], "/top")
    assert party.group.texts[-1].count("of 1 game") == 11


def test_the_night_waits_while_the_host_is_down(hosted):
    room = hosted(telegram={}, _pulse=2)
    room.open("werewolf", "ann", "bob", bots=3)
    room.ann.says("deal")
    room.stop()
    room.wait("10m")
    room.start()
    room.wait(80)
    assert "Dawn" not in "".join(room.bob.texts)
    room.wait(15)
    assert "Dawn" in "".join(room.bob.texts)
