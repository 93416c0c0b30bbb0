"""What each move of Abide does."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from typing import Any

from facedown import (
    Card,
    Dealer,
    Event,
    Move,
    Rank,
    briefly,
    everyone,
    hand_line,
    joined,
    only,
    phrase,
    show,
    take,
)
from facedown.core.games.abide import calls, wording
from facedown.core.games.abide.rules import SHEET, VARIANTS, Rule, Trail
from facedown.core.games.abide.state import GUESS_PENALTY, Known, State, Turn
from facedown.core.games.abide.verbs import ANY, CALL, GUESS, PLAY, RULE

Events = Iterator[Event]
HAND_SIZE, TWIN_PENALTY = 5, 2


class Referee:
    """Carries out one move."""

    def __init__(self, state: State, dealer: Dealer) -> None:
        self.state, self.dealer = state, dealer
        self.players, self.names = state.players, dealer.names
        self.seats = range(len(state.players))
        self.drawn: dict[int, list[Card]] = {}

    def apply(self, seat: int, move: Move) -> Events:
        if move.verb is CALL:
            yield from self.call_by_hand(seat, *move.args)
        elif self.state.last_chance:
            self.state.last_chance.remove(seat)
            yield from self.move_on()
        elif self.players[seat].rule is None:
            yield from self.pick(seat, *move.args)
            if self.state.ran_dry:
                yield from self.move_on()
        else:
            yield from self.take_turn(seat, move)
        for drawer, cards in () if self.state.winners else self.drawn.items():
            drew = phrase("You drew {cards}.", cards=show(cards))
            yield only(drawer, drew if cards else phrase("No cards are left to draw."))

    def draw(self, seat: int, count: int) -> int:
        state = self.state
        if len(state.stock) < count and len(state.pile) > 1:
            state.stock += self.dealer.shuffle(take(state.pile, len(state.pile) - 1))
        cards = take(state.stock, count)
        state.ran_dry |= state.house.dry_ends and len(cards) < count
        self.players[seat].hand += cards
        self.drawn.setdefault(seat, []).extend(cards)
        return len(cards)

    def holders(self, name: str) -> list[int]:
        return [s for s in self.seats if (rule := self.players[s].rule) and rule.name == name]

    # Picking rules

    def pick(self, seat: int, name: str, detail: Any = None) -> Events:
        player, state = self.players[seat], self.state
        if name == ANY:
            old = player.rule.name if player.rule else player.barred
            name = self.dealer.random.choice([each for each in VARIANTS if each != old])
            rule = self.dealer.random.choice(VARIANTS[name])
        elif picks := SHEET[name].picks:
            rule = Rule(name, **{picks: detail or Rank.JACK})  # type: ignore[arg-type]
        else:
            rule = Rule(name)
        top = state.pile[-1] if state.pile else None
        player.rule, player.trail, player.former = rule, Trail(top), None
        player.known.since, player.known.top = len(state.history), top
        reminder = wording.BRAND_REMINDER if name == "brand" else ""
        yield only(seat, joined(" ", [wording.secret(rule), reminder]))
        if state.house.early_twins:
            yield from self.part_twins(name)
        if state.turn is None and all(each.rule for each in self.players):
            yield from self.deal()

    def give_up_rule(self, seat: int, *, is_not: Sequence[str] = ()) -> None:
        player = self.players[seat]
        assert player.rule
        player.former, player.rule, player.known = player.rule, None, Known(is_not=[*is_not])

    def part_twins(self, name: str, *, public: bool = False) -> Events:
        """If several players hold this rule, makes each of them draw and pick again."""
        holders = self.holders(name)
        if len(holders) < 2 or self.state.ran_dry:
            return
        costs = []
        for seat in holders:
            self.give_up_rule(seat, is_not=[name] if public else [])
            if self.state.turn is None:
                self.players[seat].owed += TWIN_PENALTY
                costs.append(TWIN_PENALTY)
            else:
                costs.append(self.draw(seat, TWIN_PENALTY))
        names = [self.names[seat] for seat in holders]
        yield everyone(wording.twins(names, costs), aimed_at=holders, emoji="👯")

    def deal(self) -> Events:
        state = self.state
        state.turn = yield from self.draw_for_first()
        state.stock = self.dealer.shuffle()
        for player in self.players:
            assert player.rule
            player.hand, player.first_pick = take(state.stock, HAND_SIZE), player.rule.name
        for seat, player in enumerate(self.players):
            player.hand += take(state.stock, player.owed)
            yield only(seat, hand_line(player.hand))

    def draw_for_first(self) -> Generator[Event, None, int]:
        deck, contenders, rounds = self.dealer.shuffle(), list(self.seats), []
        while len(contenders) > 1:
            if len(deck) < len(contenders):
                deck = self.dealer.shuffle()
            cards = dict(zip(contenders, take(deck, len(contenders)), strict=True))
            drawn = (joined(" ", [self.names[seat], card]) for seat, card in cards.items())
            rounds.append(joined(", ", drawn))
            highest = max(cards.values()).rank
            contenders = [seat for seat, card in cards.items() if card.rank == highest]
        draws = joined("; ", [rounds[0], *(phrase("then {draw}", draw=tie) for tie in rounds[1:])])
        starts = phrase("{player} starts.", player=self.names[contenders[0]])
        text = joined(" ", [phrase("High card: {draws}.", draws=draws), starts])
        yield everyone(briefly(text, starts), aimed_at=self.seats)
        return contenders[0]

    # A turn

    def take_turn(self, seat: int, move: Move) -> Events:
        state = self.state
        held_up = state.skipped or state.rewound
        rewound = state.pile[-1] if state.rewound else None
        state.skipped = state.rewound = False
        name = self.names[seat]
        if move.verb is PLAY:
            yield from self.play(seat, *move.args)
        else:
            self.rest()
            passes = move.verb not in (GUESS, RULE)
            turn = Turn(seat, paid_to_pass=passes and not held_up, passed_free=passes and held_up)
            state.history.append(turn)
            if move.verb is GUESS:
                yield from self.guess(seat, *move.args)
            elif move.verb is RULE:
                yield from self.change(seat, *move.args)
            elif held_up:
                yield everyone(phrase("{player} passed, free.", player=name))
            else:
                drawn = self.draw(seat, 1)
                yield everyone(
                    phrase("{player} passed and drew {count}.", player=name, count=drawn)
                )
        self.players[seat].has_called = False
        # With Your Own Brand on, a call may yet put cards back into an empty hand.
        if rewound and (self.players[seat].hand or state.house.brand):
            yield self.reverse(rewound)
        state.turn = (seat + state.direction * (2 if rewound else 1)) % len(self.seats)
        if not self.players[seat].hand and state.house.brand:
            state.last_chance = [other for other in self.seats if other != seat]
            yield everyone(phrase("That was {player}'s last card. Any calls?", player=name))
        yield from self.move_on()

    def rest(self) -> None:
        for player in self.players:
            player.trail = player.trail.rested()

    def reverse(self, card: Card) -> Event:
        self.state.direction *= -1
        return wording.rewound(card)

    def play(self, seat: int, card: Card) -> Events:
        state = self.state
        self.players[seat].hand.remove(card)
        rules = {owner: rule for owner in self.seats if (rule := self.players[owner].rule)}
        callers = tuple(
            owner
            for owner, rule in rules.items()
            if owner != seat and rule.broken_by(card, self.players[owner].trail)
        )
        under = state.pile[-1] if state.pile else None
        yield wording.played(self.names[seat], card, under)
        state.pile.append(card)
        state.history.append(Turn(seat, card, callers))
        for player in self.players:
            player.trail = player.trail.after(card)
        triggered = {rule.name for rule in rules.values() if rule.kind == card.rank}
        state.rewound = "rewind" in triggered and len(self.seats) > 2
        state.skipped = not state.rewound and bool(triggered & {"skip", "rewind"})
        if callers:
            yield self.call(callers, seat)
        for name, count in Counter(rules[caller].name for caller in callers).items():
            if count > 1:
                yield from self.part_twins(name)

    def call(self, callers: Sequence[int], offender: int) -> Event:
        drawn = {caller: self.draw(offender, self.state.house.penalty) for caller in callers}
        return calls.call(self.dealer, offender, drawn)

    def call_by_hand(self, seat: int, offender: int) -> Events:
        self.players[seat].has_called = self.players[seat].known.by_hand = True
        yield self.call([seat], offender)
        if self.state.last_chance or self.state.ran_dry:
            self.state.last_chance = []
            yield from self.move_on()

    def change(self, seat: int, name: str, detail: Any = None) -> Events:
        player = self.players[seat]
        was = wording.it_was(player.rule) if player.rule and player.rule.name == "brand" else ""
        changed = phrase(
            "{player} changed their rule and drew {count}.",
            player=self.names[seat],
            count=self.draw(seat, 1),
        )
        yield everyone(joined(" ", [changed, was]), reveals=bool(was))
        player.known = Known()
        yield from self.pick(seat, name, detail)

    def guess(self, seat: int, target: int, name: str) -> Events:
        owner, stays = self.players[target], self.state.house.guessed_stays
        assert owner.rule
        right = owner.rule.name == name
        loser = target if right else seat
        guessed = phrase(
            "{player} guessed {rule} for {owner}.",
            player=self.names[seat],
            rule=SHEET[name].title,
            owner=self.names[target],
        )
        payer, drawn = self.names[loser], self.draw(loser, GUESS_PENALTY)
        cost = wording.drew(payer, drawn)
        if not right:
            owner.known.is_not.append(name)
            text = joined(" ", [guessed, phrase("Wrong!"), cost])
            yield everyone(text, aimed_at=[target], emoji="❌", headline=True)
            return
        in_full = SHEET[name].picks and (name == "brand" or not stays)
        shown = wording.it_was(owner.rule) if in_full else ""
        if not (stays or self.state.ran_dry) and self.holders(name) == [target]:
            cost = phrase("{player} drew {count} and must repick.", player=payer, count=drawn)
        text = joined(" ", [guessed, phrase("Right!"), shown, cost])
        yield everyone(text, aimed_at=[target], emoji="🎯", headline=True, reveals=True)
        owner.known.name = name
        yield from self.part_twins(name, public=True)
        if owner.rule and not stays:
            self.give_up_rule(target, is_not=[name])

    # Between turns

    def move_on(self) -> Events:
        state = self.state
        if state.last_chance:
            return
        counts = [len(player.hand) for player in self.players]
        limit = state.house.turn_limit
        if min(counts) == 0 or state.ran_dry or (limit and len(state.history) >= limit):
            state.winners = [seat for seat in self.seats if counts[seat] == min(counts)]
            names = [self.names[seat] for seat in state.winners]
            ending = wording.ending(names, min(counts), ran_dry=state.ran_dry)
            held = wording.counts(counts, self.names, self.seats) if min(counts) else ""
            yield everyone(joined("\n", [ending, held]))
            yield everyone(wording.reveal(state, self.names))
        elif state.house.open_turns:
            yield from self.skip_openly()

    def skip_openly(self) -> Events:
        state = self.state
        assert state.turn is not None
        if state.rewound:
            yield self.reverse(state.pile[-1])
            state.turn = (state.turn + 2 * state.direction) % len(self.seats)
        elif state.skipped:
            yield everyone(phrase("{player} is skipped.", player=self.names[state.turn]))
            state.turn = (state.turn + state.direction) % len(self.seats)
        state.skipped = state.rewound = False
        self.rest()
