"""The fault run in short, and proof that its checker can fail."""

import asyncio
import sys

import pytest

from benchmarks import checker
from benchmarks.faults import fault_run
from tests.needs import need
from tests.standins.postgres import Postgres


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to limit another process's files")
@pytest.mark.parametrize(
    ("on_postgres", "by_android"), [(False, False), (True, False), (False, True)]
)
def test_nothing_is_lost(on_postgres, by_android):
    need(not on_postgres or Postgres.available(), "PostgreSQL and psycopg")
    found, _ = asyncio.run(
        fault_run(kills=4, tables=6, on_postgres=on_postgres, by_android=by_android)
    )
    assert {name for name, count in found.items() if count} <= checker.ALLOWED
    assert found["games finished"] >= 6


@pytest.mark.slow
def test_each_flawed_host_is_caught():
    async def at_once():
        kills = {"hasty": 3, "impatient": 0, "forgetful": 0}
        return await asyncio.gather(*(fault_run(n, 12, flaw=flaw) for flaw, n in kills.items()))

    hasty, impatient, forgetful = (found for found, _ in asyncio.run(at_once()))
    assert hasty["moves lost"]
    assert impatient["turns lost to an undelivered prompt"]
    assert forgetful["timers that never fired"]


ANN = [
    "Ann1 starts.\nHand: 2C 3C",
    'Ann1 says "m1"\nAnn1 played 2C.',
    "Bob1 played 4D.",
    "Game over.",
]
BOB = ["Ann1 starts.\nHand: 4D 5D", *ANN[1:]]
CUT_ANEW = ['(1/2)\nAnn1 says "m1"', "(2/2)\nAnn1 played 2C.\nBob1 played 4D."]


@pytest.mark.parametrize(
    ("ann", "finding"),
    [
        (ANN, None),
        ([*ANN[:3], "Bob1 wants 9. GIVE one, or NO.", ANN[3]], None),
        ([*ANN[:2], f"{ANN[1]}\n{ANN[2]}", ANN[3]], "messages repeated"),
        ([*ANN[:2], *CUT_ANEW, ANN[3]], "messages repeated"),
        ([*ANN[:2], CUT_ANEW[0], *CUT_ANEW, ANN[3]], "messages repeated"),
        ([*ANN[:3], *CUT_ANEW, ANN[3]], "moves applied twice"),
        ([*ANN[:3], 'Ann1 says "m1"', ANN[3]], "moves applied twice"),
        ([*ANN[:2], ANN[3]], "lines missing"),
        ([ANN[0], ANN[2], ANN[1], ANN[3]], "phones with news out of order"),
        ([*ANN, "Time's up for Bob1."], "turns lost to an undelivered prompt"),
        ([*ANN, "Hand: 5D"], "secrets misdelivered"),
        (BOB, "secrets misdelivered"),
        ([*ANN, "Waiting for Cat2."], "secrets misdelivered"),
    ],
)
def test_the_checker_sees_each_kind_of_damage(ann, finding):
    found = checker.judge([checker.Record({"Ann1": ann, "Bob1": BOB}, {"m1"})])
    damage = set(+found) - checker.ALLOWED
    assert not finding or found[finding]
    assert bool(damage) == (finding not in {None, *checker.ALLOWED})


@pytest.mark.parametrize(
    ("woken", "finding"),
    [
        (checker.TIMER, "turns timed out fairly"),
        (checker.TIMER - 1, "turns lost to an undelivered prompt"),
        (None, "timers that never fired"),
    ],
)
def test_the_checker_times_each_doze(woken, finding):
    found = checker.judge([checker.Record({"Ann1": ANN}, dozes=[checker.Doze(0, woken)])])
    assert [name for name in +found if name.startswith(("turns", "timers"))] == [finding]
