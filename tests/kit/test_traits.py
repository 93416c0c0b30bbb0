"""What the host does for a platform that is unlike the built-in ones."""

from dataclasses import replace

import pytest

from facedown import DECK, Button, Misconfigured, Pressed, Said, Traits, TryLater, Unreachable
from facedown.adapters.local import LocalAdapter
from facedown.core.session.presenters import private
from facedown.testing import Room


@pytest.fixture
def platform():
    """`room.tried` has each try, with its time; `room.errors` are raised one at a time."""
    with Room(_pacing_enabled=True) as room:
        room.tried, room.errors = [], []

        class Platform(LocalAdapter):
            async def send(self, message):
                room.tried.append((round(room.loop.time()), message))
                if room.errors and not message.in_group:
                    raise room.errors.pop()
                await super().send(message)
                return str(len(room.tried))

        def start(**traits):
            Platform.traits = Traits(**traits)
            room.builders["local"] = lambda host: Platform(host, room.deliver)
            return room

        yield start


def test_a_keyed_message_is_the_same_in_every_try_even_across_a_restart(platform):
    room = platform(keyed=True, limit=300)
    room.errors += [TryLater(seconds=60)] * 2
    room.ann.says("rules abide")
    room.ann.says("stats")
    room.restart()
    room.wait(200)
    first, *again = [message for _, message in room.tried[:3]]
    assert again == [first, first] and len({m.key for _, m in room.tried}) == len(room.ann.texts)
    heard = "\n".join(room.ann.texts)
    assert heard.index("1 Skip") < heard.index("9 Escalation") < heard.index("finished a game")


def test_a_wait_can_be_for_everyone_and_a_lull_allows_a_burst(platform):
    room = platform(rate=0.1, burst=3)
    for name in "abcd":
        room.phone(name).says("stats")
    room.wait(100)
    room.errors.append(TryLater(seconds=50, everyone=True))
    room.a.says("stats")
    room.b.says("stats")
    room.wait(100)
    assert [at for at, _ in room.tried] == [0, 0, 0, 10, 100, 150, 160]


def test_with_no_pop_ups_a_refusal_comes_in_private(platform):
    room = platform(buttons=True, popups=False)
    assert not room.run(room.local.host.hear(Pressed("ann", "BBBBB.g0 deal"))).text
    assert "out of date" in room.ann.last_text


def test_what_an_adapter_remembers_outlasts_a_restart_but_not_forget_me(platform):
    room = platform()
    room.ann.says("new abide")
    for address in ("", "ann"):
        room.run(room.local.host.remember(address, f"for {address}"))
    room.restart()
    assert room.run(room.local.host.recall("ann")) == "for ann"
    room.ann.says("forget me")
    room.wait("9d")
    assert [room.run(room.local.host.recall(each)) for each in ("", "ann")] == ["for ", ""]


def test_a_platform_with_edits_can_report_a_bounce(platform):
    room = platform(edits=True, bounces=True)
    room.ann.says("stats")
    room.run(room.local.host.bounced("1", TryLater()))
    room.wait(40)
    assert sum("finished a game" in text for text in room.ann.texts) == 2


@pytest.mark.parametrize(
    ("traits", "is_slow"), [({"slow": True}, True), ({"metered": True}, True), ({}, False)]
)
def test_long_timers_are_not_tied_to_cost(platform, traits, is_slow):
    room = platform(**traits)
    room.open("abide", "ann", bots=1)
    room.ann.says("deal")
    room.wait("5m")
    assert ("Time's up" not in "".join(room.ann.texts)) == is_slow


def test_with_panels_a_closed_private_chat_keeps_its_seat_and_its_timer(platform):
    room = platform(buttons=True, edits=True, panels=True)
    room.errors += [Unreachable()] * 2
    room.ann.says("new abide", in_group=True)
    room.bob.taps("Join", in_group=True)
    room.ann.taps("Deal", in_group=True)
    hand = Said("bob", "hand", group="#group")
    assert room.run(room.local.host.hear(replace(hand, private=True))).buttons
    assert room.ann.texts == room.bob.texts == [] and "reached" not in "".join(room.group.texts)
    room.wait("3m")
    assert "Time's up for Bob" in "".join(room.group.texts)


@pytest.mark.parametrize("edits", [True, False])
def test_too_many_cards_are_offered_by_value_and_then_by_suit(platform, edits):
    room = platform(buttons=True, most_buttons=20, edits=edits)
    room.open("abide", "ann", "bob")
    room.ann.says("deal")
    for label in ("Banned From the Races", "8", "Others", "7", "7H"):
        assert len(room.ann.buttons) <= 20
        room.ann.taps(label)
    assert "Banned From the Races (7H)" in room.ann.says("hand")


def test_pages_lead_to_a_card_however_few_buttons_fit(platform):
    room = platform(buttons=True, most_buttons=8)
    room.open("abide", "ann", "bob")
    room.ann.says("deal")
    room.ann.says("rule banned")
    for label in ("2C - 4C", "2", "2C"):
        room.ann.taps(label)
    assert "Banned From the Races (2C)" in room.ann.says("hand")


def test_pages_reach_every_card_in_whatever_order_they_are_offered():
    cards = [Button(str(card), "") for card in (*DECK[1:21], DECK[0])]
    assert sum(map(len, private._pages(cards, 20).values())) == len(cards)


@pytest.mark.parametrize("keyed", [False, True])
def test_a_message_that_could_not_be_delivered_comes_when_its_reader_is_back(platform, keyed):
    room = platform(keyed=keyed)
    room.errors.append(Unreachable())
    room.ann.says("new abide")
    room.wait(5)
    room.ann.says("stats")
    room.wait(5)
    assert "".join(room.ann.texts).count("Code: ") == 1


def test_the_notice_of_a_spent_share_has_a_key_too(platform):
    room = platform(keyed=True, metered=True, daily_budget=80)
    for _ in range(25):
        room.ann.says("menu")
        room.wait(3)
    keys = [message.key for _, message in room.tried]
    assert "all the texts" in room.ann.texts[-1]
    assert {len(key) for key in keys} == {24} and len(set(keys)) == len(keys)


def test_a_fetched_message_names_its_language(platform):
    room = platform(pulled=True)
    room.run(room.local.host.hear(Said("ann", "menu", language="es")))
    messages = room.local.host.follow("ann")
    assert room.run(anext(messages)).language == "es"
    room.run(messages.aclose())


def test_an_opt_out_is_confirmed_even_in_parts(platform):
    room = platform(metered=True, limit=60)
    room.ann.says("menu")
    room.wait(5)
    room.ann.texts.clear()
    room.ann.says("stop")
    room.wait(100)
    assert "I've stopped" in room.ann.texts[0] and "come back" in room.ann.texts[-1]


@pytest.mark.parametrize(("text", "shown"), [("invite", "Code: "), ("tables", "not dealt yet")])
def test_what_goes_by_itself_in_a_chat_is_shown_on_a_panel(platform, text, shown):
    room = platform(buttons=True, edits=True, panels=True)
    room.ann.says("new shoes")
    room.ann.says("new abide", in_group=True)
    receipt = room.run(room.local.host.hear(Said("ann", text, group="#group", private=True)))
    assert shown in "".join(span.text for line in receipt.panel for span in line)


def test_where_there_are_buttons_no_text_is_taken_for_a_reaction(platform):
    room = platform(buttons=True)
    room.open("abide", "ann", "bob")
    room.ann.says("say")
    room.ann.says('Gran always said "never trust a quiet man"')
    assert "never trust a quiet man" in room.bob.last_text


@pytest.mark.parametrize("keyed", [False, True])
def test_a_held_invitation_comes_later_and_is_never_joined_to_a_hand(platform, keyed):
    room = platform(keyed=keyed)
    room.open("abide", "ann", bots=1)
    room.ann.says("deal; rule banned ks")
    room.errors.append(Unreachable())
    room.ann.says("invite")
    room.ann.says("hand")
    invitation, hand = room.ann.texts[-2:]
    assert "Code: " in invitation and "Hand: " not in invitation and "Hand: " in hand


def test_a_held_list_of_tables_is_not_sent_once_it_is_out_of_date(platform):
    room = platform()
    room.ann.says("new abide; bot; deal; new shoes")
    room.errors.append(Unreachable())
    room.ann.says("tables")
    assert "USE" not in room.ann.says("stats") and room.errors == []


@pytest.mark.parametrize("error", [TryLater("down"), Misconfigured("top up")])
def test_someone_who_writes_after_an_outage_does_not_wait_out_its_backoff(platform, error):
    room = platform()
    room.errors += [error] * 100
    room.ann.says("stats")
    room.wait("30m")
    room.errors.clear()
    assert "finished a game" in room.ann.says("help")


def test_a_wait_that_the_platform_asked_for_is_never_cut_short(platform):
    room = platform()
    room.errors.append(TryLater(seconds=60))
    assert not room.ann.says("stats") and not room.ann.says("help")
    room.wait(60)
    assert "finished a game" in room.ann.last_text


@pytest.mark.parametrize("keyed", [False, True])
def test_a_part_that_was_never_sent_is_not_counted(platform, keyed):
    room = platform(keyed=keyed, metered=True, limit=300)
    room.errors.append(Unreachable())
    room.ann.says("rules abide")
    room.ann.says("stats")
    assert room.ann.texts[0].startswith("(1/")
