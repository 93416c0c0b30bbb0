"""Plays games for a playtest: directly for statistics, or through the host to count SMS costs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from time import perf_counter

from facedown import Message, Outcome, Span, Text
from facedown.adapters.local import LocalAdapter
from facedown.adapters.sms import gsm
from facedown.core.games.dealer import Chair, sample_names, stream
from facedown.core.games.match import LEVELS, SMART, AnyGame, Match
from facedown.core.language.verbs import Move
from facedown.core.session.platforms import Traits
from facedown.simulation.room import Room

PLAYERS = (*LEVELS, "casual", "random")
MOST_DECISIONS = 2000
BRISK_SECONDS = 10
"""The simulated time between moves, in games whose SMS cost is counted."""


@dataclass(frozen=True, slots=True)
class Trial:
    outcome: Outcome
    decisions: int
    seconds: float
    smart_seconds: Sequence[float]
    """The time that each move of a smart player took."""


def _decide(match: Match, seat: int, player: str) -> Move:
    if player == "casual":
        player = stream(match.seed, "casual", match.step).choice([SMART, "random"])
    return match.example(seat) if player == "random" else match.computer_move(seat, player)


def trial(game: AnyGame, players: Sequence[str], settings: Mapping[str, str], seed: str) -> Trial:
    began, decisions, smart_seconds = perf_counter(), 0, []
    match, _ = Match.deal(
        game, [Chair(name) for name in sample_names(len(players))], settings, seed, []
    )
    while ((awaited := match.awaited) or match.phase.deadline) and decisions < MOST_DECISIONS:
        if not awaited:
            match.pass_deadline()
            continue
        seat, asked = awaited[0], perf_counter()
        move = _decide(match, seat, players[seat])
        if players[seat] == SMART:
            smart_seconds.append(perf_counter() - asked)
        match.apply(seat, move)
        decisions += 1
    outcome = match.outcome or Outcome([], "unfinished")
    return Trial(outcome, decisions, perf_counter() - began, smart_seconds)


@dataclass(frozen=True, slots=True)
class Bill:
    """The mean SMS cost of a game, over `games` games. It includes the lobby and the primers."""

    games: int
    texts: float
    segments: float
    decisions: float


class Texting(LocalAdapter):
    NUMBER = "+12025550100"
    traits = gsm.TRAITS

    def cost(self, text: str) -> int:
        return gsm.segments(text)

    def zones(self, address: str) -> Sequence[str]:
        return ["Europe/Madrid"]

    def invitation(self, code: str) -> Text:
        return gsm.invitation(code, self.NUMBER)

    def render(self, line: Sequence[Span], language: str = "en") -> str:
        return gsm.render(line, language)


def by_text(
    game: AnyGame,
    players: Sequence[str],
    settings: Mapping[str, str],
    seed: int,
    pace: float = BRISK_SECONDS,
    traits: Traits = gsm.TRAITS,
    language: str = "en",
) -> tuple[list[Message], int]:
    """Plays one game among new players on SMS. Returns every text, and the number of decisions."""
    sent: list[Message] = []
    names = sample_names(len(players))
    with Room([game], seed, _language=language) as room:
        branded = type("Texting", (Texting,), {"traits": traits})
        room.builders["local"] = lambda host: branded(host, room.deliver)
        room.on_message = sent.append
        room.open(game.name, *names, **settings)
        room.phone(names[0]).says("deal")
        decisions = 0
        while decisions < MOST_DECISIONS:
            match = room.peek()[1]
            assert match
            if not match.awaited and match.phase.deadline:
                room.wait_for_deadline()
                continue
            if not match.awaited:
                return sent, decisions
            seat, decisions = match.awaited[0], decisions + 1
            # Every seat may be asked at once, and all must answer within the prompt's own time.
            room.wait(min(pace, (match.prompt(seat).seconds or inf) / (len(names) + 1)))
            room.phone(names[seat]).says(_decide(match, seat, players[seat]).spell(names))
    return sent, MOST_DECISIONS


def bill(
    game: AnyGame,
    players: Sequence[str],
    settings: Mapping[str, str],
    seed: int,
    games: int,
    pace: float = BRISK_SECONDS,
    language: str = "en",
) -> Bill:
    played = [
        by_text(game, players, settings, seed * 1_000_000 + number, pace, language=language)
        for number in range(games)
    ]
    texts = [message.text for sent, _ in played for message in sent]
    decisions = sum(count for _, count in played)
    return Bill(games, len(texts) / games, sum(map(gsm.segments, texts)) / games, decisions / games)
