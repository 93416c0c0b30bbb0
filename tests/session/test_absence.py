import pytest
from hypothesis import given
from hypothesis import strategies as st

from facedown import Gone
from facedown.testing import Room
from tests.deals import NAMES, abide, awaited, everything, shoes

HANDS = ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D", "7S 2S 3S 4S 5S"]


def deal(table, timer="auto"):
    abide(table, ["banned ks", "vip 4", "skip 9"], HANDS, timer=timer)


def test_a_reminder_at_half_time_and_a_stand_in_at_the_deadline(table):
    deal(table)
    table.wait(89)
    assert "left" not in table.ann.last_text
    table.wait(2)
    assert "90s left" in table.ann.last_text
    assert table.ann.example
    table.wait(90)
    assert "Time's up for Ann" in table.bob.last_text
    assert awaited(table) == ["bob"]


def test_the_frenemys_three_payments_are_one_missed_move(table):
    hands = ["2C 3C 4C 5C 6C", "2D 3D 4D 8D KD", "2H 3H 8H 9H 9S", "2S 3S 5S 8S QS"]
    shoes(table, hands, "7C 7D 7H", timer="1m")
    table.wait("1m")
    assert everything(table.bob).count("Ann insults") == 3
    assert "is away" not in everything(table.bob)


def test_after_two_misses_the_stand_in_keeps_the_seat_until_back(table):
    deal(table)
    for _ in range(2):
        table.wait("3m")
        table.bob.says("pass")
        table.cat.says("pass")
    assert "Ann is away" in everything(table.bob)
    assert "Bob now owns the table" in everything(table.cat)
    assert awaited(table) == ["bob"]
    assert "BACK" in table.ann.says("maybe pass")
    table.bob.says("say come back")
    assert "come back" in table.ann.says("back")
    table.bob.says("pass")
    table.cat.says("pass")
    assert awaited(table) == ["ann"]


def test_leaving_and_joining_again_returns_the_same_hand(table):
    deal(table)
    hand = table.cat.hand
    table.cat.says("leave")
    table.ann.says("2c")
    assert "played" not in table.cat.last_text
    table.cat.says(f"join {table.code}")
    assert table.cat.hand == hand


def test_back_finds_the_seat_past_a_newer_table(table):
    deal(table)
    assert "Cat is back" in table.cat.says("leave; new shoes; leave; back")


def test_whoever_is_kicked_stays_out(table):
    deal(table)
    table.ann.says("kick bob")
    assert "removed" in table.bob.says(f"join {table.code}")
    assert "You were removed" in table.bob.says("back")
    table.ann.says("2c")
    assert awaited(table) == ["cat"]


def test_with_nobody_present_a_game_pauses_and_then_expires(table):
    deal(table)
    table.wait("1h")
    record, match = table.peek()
    assert record.is_deserted
    table.wait("6d")
    assert table.peek()[1].step == match.step
    table.wait("1d")
    assert "Game over" in table.ann.last_text


def test_a_lobby_closes_after_a_day_of_silence(table):
    table.open("abide", "ann")
    table.wait("23h")
    table.ann.says("table")
    table.wait("23h")
    assert "closed" not in table.ann.last_text
    table.wait("1h")
    assert "closed after a day" in table.ann.last_text
    assert "Code: " in table.ann.says("new abide")


def test_a_nudge_repeats_the_prompt_but_not_over_and_over(table):
    deal(table, "off")
    assert "nudged Ann" in table.bob.says("nudge")
    assert "Bob coughs" in table.ann.last_text
    assert "just been nudged" in table.cat.says("nudge")


def test_closing_ends_the_game_for_everyone(table):
    deal(table)
    table.ann.says("close")
    assert "Game over" in table.cat.last_text
    assert "not at a table" in table.cat.says("hand")


COMMANDS = st.sampled_from([
    *["move"] * 5, "leave", "back", "join {code}", "kick ann", "kick bob", "kick vera", "nudge",
    "deal", "bot", "again", "close", "new abide", "new shoes", "set brand on", "set timer off",
    "set game shoes", "forget me", "guess", "bob", "rule brand no humming", "call ann", "pass",
    "no", "ok", "name Bob", "say hi", "menu", "table", "gone", "admit", "clues", "hint",
    "set laps 1", "set timer 1h", "bot easy",
])  # fmt: skip
STEPS = st.tuples(st.sampled_from(NAMES), COMMANDS) | st.sampled_from([20, 200, 90_000])


@given(
    st.sampled_from(["abide", "shoes"]), st.booleans(), st.lists(STEPS, min_size=25, max_size=60)
)
@pytest.mark.slow
def test_no_table_is_ever_stuck(game, dealt, steps):
    with Room() as table:
        table.open(game, "ann", "bob", "cat", bots=1)
        table.ann.says("deal" if dealt else "table")
        code = table.code
        for step in steps:
            if isinstance(step, int):
                table.wait(step)
            elif step[1] == "gone":
                table.run(table.local.host.hear(Gone(step[0])))
            else:
                phone = table.phone(step[0])
                phone.says(
                    (phone.example or "menu") if step[1] == "move" else step[1].format(code=code)
                )
            record, match = table.peek(code)
            assert record.faults == table.runtime.counts["inputs", "local", "bug"] == 0
            assert not record.open or record.deadline
            if record.stage == "playing" and not record.is_deserted:
                waits = [n for n, seat in enumerate(record.seats) if seat.wait and seat.present]
                assert waits and waits == list(match.awaited)
            elif record.stage == "lobby":
                assert record.seat_of(record.owner or "") is not None or not any(
                    s.present for s in record.seats
                )


@pytest.mark.parametrize("opted_out", [True, False])
def test_an_owner_who_went_while_alone_gives_way_to_the_next_to_join(table, opted_out):
    table.open("abide", "ann")
    table.run(table.local.host.hear(Gone("ann", opted_out)))
    assert "DEAL when everyone is in" in table.bob.says(f"join {table.code}")
    if not opted_out:
        assert "you can KICK" in table.bob.says("deal")
        table.bob.says("kick ann; bot")
    assert "Reply e.g." in table.bob.says("deal")


@pytest.mark.parametrize("first", ["hand", "away"])
def test_the_table_says_who_is_awaited_once_to_someone_present_or_away(table, first):
    table.open("abide", "ann", "bob")
    table.ann.says(f"deal; rule any; {first}")
    assert table.ann.says("table").count("Waiting for Bob") == 1
