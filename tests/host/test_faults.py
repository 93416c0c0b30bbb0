"""The fault run in short, and proof that its checker can fail."""

import asyncio
import sys

import pytest

from benchmarks import checker
from benchmarks.faults import fault_run
from tests.needs import need
from tests.standins.postgres import Postgres


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to limit another process's files")
@pytest.mark.parametrize("on_postgres", [False, True])
def test_nothing_is_lost(on_postgres):
    need(not on_postgres or Postgres.available(), "PostgreSQL and psycopg")
    found, _ = asyncio.run(fault_run(kills=4, tables=6, on_postgres=on_postgres))
    assert {name for name, count in found.items() if count} <= checker.ALLOWED
    assert found["games finished"] >= 6


def test_a_host_that_acknowledges_before_it_commits_is_caught():
    found, _ = asyncio.run(fault_run(kills=2, tables=12, hasty=True))
    assert found["moves lost"] > 0


ANN = [
    "High card: x\nHand: 2C 3C",
    'Ann1 says "m1"\nAnn1 played 2C.',
    "Bob1 played 4D.",
    "Game over.",
]
BOB = ["High card: x\nHand: 4D 5D", *ANN[1:]]


@pytest.mark.parametrize(
    ("ann", "finding"),
    [
        (ANN, None),
        ([*ANN[:3], "Bob1 wants 9. GIVE one, or NO.", ANN[3]], None),
        ([*ANN[:2], f"{ANN[1]}\n{ANN[2]}", ANN[3]], "messages repeated"),
        ([*ANN[:3], 'Ann1 says "m1"', ANN[3]], "moves applied twice"),
        ([*ANN[:2], ANN[3]], "lines missing"),
        ([ANN[0], ANN[2], ANN[1], ANN[3]], "phones with news out of order"),
        ([*ANN, "Hand: 5D"], "secrets misdelivered"),
        (BOB, "secrets misdelivered"),
        ([*ANN, "Waiting for Cat2."], "secrets misdelivered"),
    ],
)
def test_the_checker_sees_each_kind_of_damage(ann, finding):
    found = checker.judge([checker.Record({"Ann1": ann, "Bob1": BOB}, {"m1"})])
    damage = {name for name, count in found.items() if count} - (checker.ALLOWED - {finding})
    assert finding in damage if finding else damage == set()
