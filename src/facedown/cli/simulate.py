"""`facedown simulate`."""

import json
from dataclasses import asdict
from itertools import product
from pathlib import Path

from rich.console import Console
from rich.progress import track

from facedown.cli.choosing import game_named, seat_count
from facedown.core.games.match import AnyGame
from facedown.core.games.setting import as_stored
from facedown.core.language.catalogue import ENGLISH
from facedown.playtest.findings import Findings, Rate, summarise
from facedown.playtest.report import page
from facedown.playtest.trials import PLAYERS, bill, trial
from facedown.problem import Problem

MOST_VARIANTS = 6


def _variants(game: AnyGame, flags: list[str]) -> list[dict[str, str]]:
    try:
        axes = [
            [as_stored(name, value, game.settings, game.presets) for value in values.split(",")]
            for name, _, values in (flag.partition("=") for flag in flags)
        ]
    except ValueError as error:
        raise Problem(str(error)) from None
    variants = [{k: v for part in parts for k, v in part.items()} for parts in product(*axes)]
    if len(variants) > MOST_VARIANTS:
        raise Problem(f"that is {len(variants)} variants, and I compare at most {MOST_VARIANTS}")
    return variants


def _text(findings: Findings) -> str:
    def rates(title: str, each: dict[str, Rate]) -> list[str]:
        return [title, *(f"  {label:<24}{rate}" for label, rate in each.items())] if each else []

    low, high = findings.middle_decisions
    sms = findings.sms
    return "\n".join(
        [
            f"{findings.games} games of {findings.game}, {findings.label}",
            f"Decisions: median {findings.median_decisions:g}; 8 games in 10 take {low} to {high}",
            *rates("Wins by seat, with 95% intervals", findings.by_seat),
            *rates("Wins by trait", findings.by_rule),
            *rates("Endings", findings.endings),
            f"With every seat on SMS: {sms.texts:.0f} texts and {sms.segments:.0f} segments a game "
            f"(from {sms.games} games)",
            f"Speed: {findings.games_per_second:.0f} games a second, "
            f"{findings.ms_per_decision:.2f} ms a smart decision",
        ]
    )


def simulate(
    name: str,
    games: int,
    seats: str,
    flags: list[str],
    seed: int,
    as_json: bool,
    report: Path | None,
) -> None:
    game = game_named(name)
    players = [each.strip().lower() for each in seats.split(",")] if seats else []
    if seats.isdecimal():
        players = ["smart"] * seat_count(game, int(seats))
    if unknown := [each for each in players if each not in PLAYERS]:
        raise Problem(f"a seat is {ENGLISH.listing(PLAYERS, 'or')}, not {unknown[0]!r}")
    players = (players or ["smart"] * 99)[: seat_count(game, len(players) or None)]
    if report and not report.parent.is_dir():
        raise Problem(f"cannot write {report}: there is no folder {report.parent}")
    console, everything = Console(stderr=True), []
    for settings in _variants(game, flags):
        numbers = track(
            range(games),
            "Playing",
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        trials = [trial(game, players, settings, f"{seed}/{number}") for number in numbers]
        sms = bill(game, players, settings, seed, games=min(games, 2 + games // 200))
        everything.append(summarise(game.name, players, settings, trials, sms))
    if report:
        try:
            report.write_text(page(game.title, everything), "utf-8")
        except OSError as error:
            raise Problem(f"cannot write {report}: {error.strerror}") from None
    if as_json:
        # Speed is left out, so that a seed always gives the same JSON. So is each game's length.
        left_out = ("games_per_second", "ms_per_decision", "lengths")
        first, *others = (
            {k: v for k, v in asdict(each).items() if k not in left_out} for each in everything
        )
        print(json.dumps({**first, "compared": others}))
    else:
        print("\n\n".join(map(_text, everything)))
