"""`check_game`: the checks that any game must pass, made over random play."""

import json
import random as global_random
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from random import Random
from typing import Any

from facedown.core.games.dealer import Chair, sample_names
from facedown.core.games.game import Game
from facedown.core.games.match import AnyGame, Match, Saved, random_move, rules_of
from facedown.core.games.setting import as_stored
from facedown.core.language.parsing import Vocabulary
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal
from facedown.core.language.spans import without_quotes
from facedown.core.language.verbs import Move
from facedown.core.session.service import vocabularies
from facedown.plugins.clashes import clashes
from facedown.plugins.loading import check_loadable
from facedown.testing import roles
from facedown.testing.leaks import Disguise, Leaks
from facedown.testing.worlds import World, copy, dealt, played, timed_out

MOST_MOVES = 3000
CLOSE_LOOK = 12
"""How many opening moves get every check. In the games for `seeds`, all moves do."""
LATE = 0.1
"""The chance, at each step, of letting a deadline pass instead of making a move."""
_MARK = "zqxj"
_NO_CHANCE = (
    "Take all chance from dealer.shuffle() and dealer.random, or the random given to choose."
)


def check_game(
    game: AnyGame,
    *,
    settings: Mapping[str, str] | None = None,
    seeds: Sequence[int] = range(4),
    disguise: Disguise | None = None,
    older: Mapping[int, Any] | None = None,
) -> None:
    """Play a random game for each seed, number of seats, value of a setting and preset.

    Each game must end, keep its deck, accept the moves it offers, survive storage, take randomness
    only from the dealer, and tell no seat anything outside its view. Views are checked against the
    hidden piles. To check other secrets too, pass `disguise(state, seat, random)`, which alters
    those that the seat may not know. `older` maps each earlier `version` to the JSON of a state
    with the fewest seats.
    """
    with _noting_failure("as the host loaded it"):
        check_loadable(game)
    assert not (clash := next(clashes(game), "")), clash
    base, leaks = _stored_settings(game, settings or {}), Leaks(disguise)
    untouched, counts = global_random.getstate(), list(game.seats)
    runs = [(counts[seed % len(counts)], base, seed, MOST_MOVES) for seed in seeds]
    runs += [(seats, base, 0, CLOSE_LOOK) for seats in set(counts) - {run[0] for run in runs}]
    runs += [(counts[-1], each | base, 0, CLOSE_LOOK) for each in _variants(game, base)]
    with _noting_failure(f"with {counts[-1]} seats and the settings {base}"):
        leaks.check_chance_at_the_deal(partial(dealt, game, _chairs(counts[-1]), base))
    for seats, chosen, seed, checked_moves in runs:
        with _noting_failure(f"with {seats} seats, the settings {chosen} and the seed {seed}"):
            deal = partial(dealt, game, _chairs(seats), chosen)
            _check_same(deal(str(seed)), deal(str(seed)))
            leaks.check_deal(deal, str(seed))
            _check_rules(game, chosen)
            _play(deal(str(seed)).match, Random(seed), leaks, checked_moves)
    if game.names_starter:
        with _noting_failure(f"with {counts[-1]} seats, and the last named to start"):
            match, _ = Match.deal(game, _chairs(counts[-1]), base, "0", [], counts[-1] - 1)
            _play(match, Random(0), leaks, CLOSE_LOOK)
    for match in _upgraded(game, older or {}):
        with _noting_failure("in a game that was upgraded"):
            _play(match, Random(0), leaks, CLOSE_LOOK)
    assert global_random.getstate() == untouched, f"the game uses the global random. {_NO_CHANCE}"
    leaks.finish()


@contextmanager
def _noting_failure(where: str) -> Iterator[None]:
    try:
        yield
    except AssertionError as failure:
        failure.add_note(f"This was {where}.")
        raise
    except Exception as error:
        raise AssertionError(f"the game raised {error!r} {where}; mend the line above") from error


def _chairs(count: int) -> list[Chair]:
    return [Chair(name) for name in sample_names(count)]


def _stored_settings(game: AnyGame, settings: Mapping[str, str]) -> dict[str, str]:
    stored: dict[str, str] = {}
    for name, value in settings.items():
        try:
            stored |= as_stored(name, value, game.settings, game.presets)
        except ValueError as error:
            raise AssertionError(f"for the setting {name}={value!r}: {error}") from None
    return stored


def _variants(game: AnyGame, fixed: Mapping[str, str]) -> list[dict[str, str]]:
    free = (setting for setting in game.settings if setting.name not in fixed)
    each_value = [{setting.name: value} for setting in free for value in setting.values[1:]]
    for name, preset in game.presets.items():
        assert (stored := _stored_settings(game, preset)) == preset, (
            f"spell the preset {name} as {stored}"
        )
    return [*each_value, *map(dict, game.presets.values())]


def _check_rules(game: AnyGame, settings: Mapping[str, str]) -> None:
    for rules in (partial(rules_of, game), partial(rules_of, game, settings=settings)):
        assert str(rules("")), "rules() must say something when it is given no topic"
        for topic in ("no such thing", *(verb.name for verb in game.verbs)):
            with suppress(Refusal):
                str(rules(topic))


def _upgraded(game: AnyGame, older: Mapping[int, Any]) -> Iterator[Match]:
    for version in range(1, game.version):
        assert type(game).upgrade is not Game.upgrade, (
            f"the game is at version {game.version}, so write upgrade() for states of {version}"
        )
        if version not in older:
            untried = f"upgrade was not tried: pass older={{{version}: a state as it was stored}}"
            warnings.warn(untried, stacklevel=3)
            continue
        saved = Saved("0", 1, version, json.dumps(older[version]))
        with _noting_failure(f"in upgrading a state of version {version}"):
            match = Match.load(game, _chairs(game.seats[0]), saved, [])
        yield match


def _play(match: Match, random: Random, leaks: Leaks, checked_moves: int) -> None:
    game = match.game
    vocabulary = vocabularies({game.name: game})[game.name]
    for step in range(MOST_MOVES):
        _check_cards(match)
        if step < checked_moves or match.outcome:
            _check_state(match)
        if match.outcome:
            return
        if step < checked_moves:
            roles.check_swap(match, Random(step))
        if match.phase.deadline and (not match.awaited or random.random() < LATE):
            if step < checked_moves:
                _check_same(timed_out(match), timed_out(match))
                leaks.check_deadline(match)
            match.pass_deadline()
            continue
        assert match.awaited, "nobody is awaited, but there is no deadline and no outcome"
        seat, move = _any_move(match, random)
        if step < checked_moves:
            _check_move(match, seat, move, vocabulary)
            _check_words(match, seat, move)
            leaks.check_views(match)
            leaks.check_move(match, seat, move)
            roles.check_unseen(match, seat, move)
        match.apply(seat, move)
    raise AssertionError(f"the game did not end in {MOST_MOVES} moves; give it a limit")


def _check_cards(match: Match) -> None:
    game = match.game
    held, deck = (
        Counter(c for pile in game.piles(match.state) for c in pile.cards),
        Counter(game.deck),
    )
    missing, extra = (list(map(str, each.elements()))[:5] for each in (deck - held, held - deck))
    assert held == deck, (
        f"piles() must hold just what Game.deck does: {missing} are missing, and {extra} extra"
    )


def _check_state(match: Match) -> None:
    game, twin = match.game, copy(match)
    assert twin.state == match.state, "the state did not survive storage; check its annotations"
    str(game.board(match.view(None), match.names)), str(game.reveal(match.state, match.names))
    for seat in range(len(match.chairs)):
        game.forget(twin.state, seat)
    copy(twin)


def _check_same(one: World, other: World) -> None:
    told = [list(map(str, each.wordings)) for each in (one, other)]
    assert one.match.state == other.match.state and told[0] == told[1], (
        f"the same step went two ways. {_NO_CHANCE}"
    )


def _check_move(match: Match, seat: int, move: Move, vocabulary: Vocabulary) -> None:
    typed = move.spell(match.names)
    # Suggested words may be a phrase, and are read back as a `str`.
    wanted = tuple(str(value) if slot.free_text else value for slot, value in move.filled())
    assert vocabulary.parse(Reader(typed), match.names) == Move(move.verb, wanted), (
        f"{typed} is misread; a slot's read() must take back what its spell() gives"
    )
    _check_same(played(match, seat, move), played(match, seat, move))
    trial = copy(match)
    for length in range(len(move.args) + 1):
        try:
            # Try the move and each prefix from the next seat, where it is usually out of turn.
            trial.check((seat + 1) % len(match.names), Move(move.verb, move.args[:length]))
        except Refusal as refusal:
            assert str(refusal), "a refusal must say why"
    assert trial.save() == match.save(), "a refused move changed the state"


def _check_words(match: Match, seat: int, move: Move) -> None:
    if not move.own_words:
        return
    marked = tuple(_MARK if slot.free_text else value for slot, value in move.filled())
    after = played(match, seat, Move(move.verb, marked))
    game, state = match.game, after.match.state
    shown = [*after.wordings, game.board(after.match.view(None), match.names)]
    assert not any(_MARK in without_quotes(str(text)).lower() for text in shown), (
        f"the words of {move.verb.name} are shown as if they were the host's: wrap them in quote()"
    )
    game.forget(state, seat)
    assert _MARK not in after.match.save().state.lower(), (
        f"the words of {move.verb.name} outlast FORGET ME: erase them in forget()"
    )


def _any_move(match: Match, random: Random) -> tuple[int, Move]:
    """Picks a seat and a move: mostly the usual verb or the computer's, so that games end."""
    seat, roll = random.choice(match.awaited), random.random()
    if roll < 0.3:
        return seat, match.computer_move(seat)
    if roll < 0.7:
        return seat, match.example(seat)
    seat = random.choice([seat, *(n for n in range(len(match.names)) if match.asides(n))])
    verb, options = random.choice([each for each in match.offered(seat).items() if each[0].listed])
    return seat, random_move(verb(), options, random, optional=0.5)
