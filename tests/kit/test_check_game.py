"""For each mistake that an author might make, a game that makes it."""

import random
from dataclasses import dataclass, replace

import pytest
from facedown_highball import PLAY, Highball

import facedown as fd
from facedown.testing import check_game

GUESS = fd.Verb("guess", fd.NumberSlot("Which?"), help="Guess.")
PICK = fd.Verb("pick", fd.NumberSlot("Which?"), help="Pick.", secret=True)
SPELT = ["none", "one", "two", "three", "four", "five"]


@dataclass
class Digits:
    secret: int
    picks: list[int]
    misses: int = 0


class Guessing(fd.Game):
    """No cards. Each picks a number in secret, and then seat 0 guesses the host's."""

    name, title, blurb, primer = "guessing", "Guessing", "guess", "Guess."
    seats, verbs, state_type, deck = range(2, 4), (GUESS, PICK), Digits, ()

    def start(self, dealer, settings):
        return Digits(dealer.random.randint(1, 5), [0] * len(dealer.names)), []

    def awaited(self, state):
        return [seat for seat, pick in enumerate(state.picks) if not pick] or [0]

    def apply(self, state, seat, move, dealer):
        if move.verb is PICK:
            state.picks[seat] = move.args[0]
        else:
            state.misses += 99 if move.args[0] == state.secret else 1
        yield fd.everyone(f"{dealer.names[seat]} {dealer.random.choice(['moves', 'acts'])}.")

    def outcome(self, state):
        return fd.Outcome([0]) if state.misses > 5 else None

    def view(self, state, seat):
        return {"misses": state.misses, "pick": seat is not None and state.picks[seat]}

    def prompt(self, view, names):
        return fd.Prompt("Go.", {GUESS if view["pick"] else PICK: fd.choices(range(1, 6))})

    def board(self, view, names):
        return f"Misses: {view['misses']}"


def telling(game, at_the_deal=None, after_a_move=None):
    class Telling(game):
        def start(self, dealer, settings):
            state, _ = super().start(dealer, settings)
            return state, [fd.everyone(at_the_deal(state))] if at_the_deal else []

        def apply(self, state, seat, move, dealer):
            yield from super().apply(state, seat, move, dealer)
            if after_a_move:
                yield fd.everyone(after_a_move(state, seat))

    return Telling()


def but(game=Highball, **members):
    return type("Broken", (game,), members)()


def fails(*_):
    raise KeyError("oops")


def starts_unless(is_bad):
    return lambda self, dealer, settings: (fails if is_bad(dealer, settings) else Highball.start)(
        self, dealer, settings
    )


def chancy(source):
    return telling(Highball, after_a_move=lambda *_: f"Luck: {source.random()}")


LONG = fd.Setting("length", ("short", "long"), "how long")
BROKEN = {
    "a hand at the deal": (
        telling(Highball, lambda s: fd.show(s.hands[0])),
        "the deal.*only\\(seat",
    ),
    "a card at the deal, in words": (
        telling(Highball, lambda s: f"Top: {s.stock[0].rank}"),
        "the deal",
    ),
    "a number at the deal": (telling(Guessing, lambda s: f"It is {s.secret}"), "state.secret"),
    "a number at the deal, in words": (
        telling(Guessing, lambda s: SPELT[s.secret]),
        "state.secret",
    ),
    "a hand": (telling(Highball, None, lambda s, n: fd.show(s.hands[n]) or "-"), "hears of"),
    "a card in another spelling": (
        telling(Highball, None, lambda s, _: s.stock[0].symbol),
        "hears of",
    ),
    "a peek in words": (telling(Highball, None, lambda s, _: f"Red: {s.stock[0].red}"), "hears of"),
    "a secret move": (
        telling(Highball, None, lambda s, n: f"{[c.red for c in s.played[n]]}"),
        "hears of",
    ),
    "a dealt number": (telling(Guessing, None, lambda s, _: SPELT[s.secret]), "hears of"),
    "a picked number": (telling(Guessing, None, lambda s, n: SPELT[s.picks[n]]), "hears of"),
    "a view": (
        but(view=lambda self, s, n: replace(Highball().view(s, n), scores=[s.stock[0].rank])),
        "shown what it cannot see",
    ),
    "piles that are copies": (
        but(piles=lambda self, s: [fd.Pile(p.cards[:], p.seen_by) for p in Highball().piles(s)]),
        "own lists",
    ),
    "a lost card": (telling(Highball, None, lambda s, _: str(bool(s.stock.pop()))), "are missing"),
    "six seats": (
        but(start=starts_unless(lambda dealer, _: len(dealer.names) == 6)),
        "with 6 seats",
    ),
    "a setting": (
        but(settings=[LONG], start=starts_unless(lambda _, s: s["length"] == "long")),
        "'length': 'long'",
    ),
    "the global random": (chancy(random), "dealer.random"),
    "its own random": (chancy(random.Random(1)), "dealer.random"),
    "the global random, to choose": (
        but(choose=lambda *_: random.random() and None),
        "global random",
    ),
    "rules": (but(rules=fails), "oops"),
    "rules, for a topic": (but(rules=lambda self, topic: {"": "Play."}[topic]), "KeyError"),
    "forget": (but(forget=fails), "oops"),
    "explain, for half a move": (but(explain=lambda _, v, move, n: f"{move.args[0]}?"), "Index"),
    "a name that the host refuses": (but(name="high-ball"), "not one word"),
    "no upgrade": (but(version=2), "write upgrade"),
    "a misspelt preset": (
        but(settings=[LONG], presets={"quick": {"lenght": "short"}}),
        "no setting 'lenght'",
    ),
    "a shadowed alias": (
        but(verbs=(PLAY, fd.Verb("peek", help="", aliases=["hand"]))),
        "'hand' is the host's",
    ),
    "a setting called timer": (but(settings=[replace(LONG, name="timer")]), "another name"),
}


@pytest.mark.parametrize("mistake", BROKEN)
def test_a_mistake_is_caught(mistake):
    game, message = BROKEN[mistake]
    with pytest.raises(AssertionError, match=message):
        check_game(game)


@pytest.mark.parametrize(
    "game",
    [
        Guessing(),
        but(deck=fd.DECK * 2),
        telling(Guessing, lambda s: "Go", lambda s, _: f"{s.misses}"),
    ],
    ids=["no cards", "two decks", "public news"],
)
def test_a_sound_game_passes(game):
    check_game(game)


def test_a_misspelt_setting_or_value_is_refused():
    for settings, message in (({"lenght": "long"}, "lenght"), ({"length": "lnog"}, "lnog")):
        with pytest.raises(AssertionError, match=message):
            check_game(but(settings=[LONG]), settings=settings)


def test_an_upgrade_is_tried_on_an_older_state_or_is_said_to_be_untried():
    older = {1: {"number": 3, "picks": [0, 0]}}
    good = but(Guessing, version=2, upgrade=lambda self, old, _: old | {"secret": old["number"]})
    check_game(good, older=older)
    with pytest.raises(AssertionError, match="upgrading a state of version 1"):
        check_game(but(Guessing, version=2, upgrade=lambda self, old, _: old), older=older)
    with pytest.warns(UserWarning, match="upgrade was not tried"):
        check_game(good)


def test_it_is_no_pass_if_the_worlds_cannot_be_compared():
    class Brittle(Highball):
        def apply(self, state, seat, move, dealer):
            order = Highball().start(fd.Dealer(dealer.chairs, dealer._seed, 0, []), {})[0].stock
            assert state.stock == order
            return super().apply(state, seat, move, dealer)

    with pytest.raises(AssertionError, match="could not be made"):
        check_game(Brittle())


def test_presets_and_a_named_starter_are_played():
    def start(self, dealer, settings):
        assert dealer.starter is None and set(settings.values()) != {"2"}, "a hidden bug"
        return Highball.start(self, dealer, settings)

    both = [fd.Setting(name, ("1", "2"), "A number.") for name in "ab"]
    check_game(but(start=start, settings=both), seeds=[0])
    for more in ({"presets": {"quick": {"a": "2", "b": "2"}}}, {"names_starter": True}):
        with pytest.raises(AssertionError, match="a hidden bug"):
            check_game(but(start=start, settings=both, **more), seeds=[0])


def test_a_game_is_given_a_setting_as_it_spells_it():
    def start(self, dealer, settings):
        assert settings == {"Target": "High"}
        return Highball.start(self, dealer, settings)

    game = but(start=start, settings=[fd.Setting("Target", ("Low", "High"), "The aim.")])
    check_game(game, settings={"target": "HIGH"}, seeds=[0])
