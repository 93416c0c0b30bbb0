"""Werewolf's moves, and what happens at the end of each night and day."""

from collections import Counter
from collections.abc import Iterator

from facedown import Dealer, Event, PlayerSlot, Text, Verb, briefly, everyone, joined, only, phrase
from facedown.core.games.werewolf import wording
from facedown.core.games.werewolf.state import Role, State, have_wolves_won, leaders, view_of

KILL = Verb(
    "kill",
    PlayerSlot(phrase("Whom?")),
    help=phrase("As a wolf, choose tonight's victim. As a hunter, take your last shot."),
    aliases=["eat", "shoot"],
    cues=["bite", "attack", "take out", "go for"],
    secret=True,
)
SEE = Verb(
    "see",
    PlayerSlot(phrase("Whom?")),
    help=phrase("As the seer, learn if a player is a wolf."),
    cues=["check", "look at", "inspect", "investigate", "peek at"],
    secret=True,
)
PROTECT = Verb(
    "protect",
    PlayerSlot(phrase("Whom?")),
    help=phrase("As the doctor, keep a player safe tonight."),
    aliases=["save"],
    cues=["heal", "guard", "look after"],
    secret=True,
)
VOTE = Verb(
    "vote",
    PlayerSlot(phrase("Vote out whom?")),
    help=phrase("Vote a player out, or change your vote."),
    cues=["voting", "vote for", "vote out", "my vote", "lynch", "banish", "accuse", "kill"],
)
ABSTAIN = Verb(
    "abstain",
    help=phrase("Vote for nobody."),
    aliases=["nobody", "unvote"],
    cues=[
        "no one",
        "vote nobody",
        "vote for nobody",
        "vote no one",
        "vote for no one",
        "skip",
        "pass",
    ],
)
NIGHT_MOVES = {Role.WEREWOLF: KILL, Role.SEER: SEE, Role.DOCTOR: PROTECT}


class Referee:
    """Carries out one move, or the end of one phase."""

    def __init__(self, state: State, dealer: Dealer) -> None:
        self.state, self.names, self.random = state, dealer.names, dealer.random

    def deal(self) -> Iterator[Event]:
        yield everyone(wording.mix(Counter(self.state.roles)))
        for seat, role in enumerate(self.state.roles):
            pack = wording.knowledge(view_of(self.state, seat), self.names)
            talk = wording.PACK_TALK if pack else ""
            yield only(
                seat, joined("\n", [wording.role_line(role), wording.POWERS[role], pack, talk])
            )
        yield self._nightfall()

    def _nightfall(self) -> Event:
        text = briefly(phrase("Night falls. Bolt your doors."), phrase("Night falls."))
        return everyone(text, emoji="🌙", headline=True)

    def choose_at_night(self, seat: int, target: int) -> Iterator[Event]:
        state, parts = self.state, {"player": self.names[seat], "other": self.names[target]}
        state.choices[seat] = target
        if state.roles[seat] is Role.SEER:
            state.seen.append(target)
            is_wolf = state.roles[target] is Role.WEREWOLF
            wolf = phrase("{other} is a werewolf!", **parts)
            yield only(seat, wolf if is_wolf else phrase("{other} is no wolf.", **parts))
            return
        yield only(seat, phrase("You chose {other}.", **parts))
        for ally in state.seats_of(Role.WEREWOLF) if state.roles[seat] is Role.WEREWOLF else ():
            if ally != seat:
                yield only(ally, phrase("{player} wants to eat {other}.", **parts))

    def vote(self, seat: int, target: int | None = None) -> Iterator[Event]:
        self.state.choices[seat], player = target, self.names[seat]
        text, own = phrase("{player} abstains.", player=player), phrase("You abstain.")
        if target is not None:
            text = phrase(
                "{player} votes against {other}.", player=player, other=self.names[target]
            )
            own = phrase("You vote against {other}.", other=self.names[target])
        yield everyone(text, worded_for={seat: own}, on_board=True)

    def shoot(self, seat: int, target: int) -> Iterator[Event]:
        self.state.hunter, hunter = None, self.names[seat]
        text = phrase(
            "{player}'s last shot hits {other}.", player=hunter, other=self._dying(target)
        )
        yield from self._die(target, text, "🏹")
        yield from self._go_on()

    def end_phase(self) -> Iterator[Event]:
        state = self.state
        if state.hunter is not None:
            yield everyone(phrase("{player} never fires.", player=self.names[state.hunter]))
            state.hunter = None
        else:
            yield from self._dawn() if state.is_night else self._verdict()
            state.number += not state.is_night
            state.is_night, state.choices = not state.is_night, {}
        yield from self._go_on()

    def _dawn(self) -> Iterator[Event]:
        state, wolves = self.state, self.state.seats_of(Role.WEREWOLF)
        # If no wolf chose, the victim is random, so that a game of idle players still ends.
        wanted = leaders({seat: state.choices.get(seat) for seat in wolves})
        victim = self.random.choice(wanted or [s for s in state.living if s not in wolves])
        state.last_protected = next(map(state.choices.get, state.seats_of(Role.DOCTOR)), None)
        if victim == state.last_protected:
            text = phrase("Dawn! There are claw marks on a door, but everyone is alive.")
            yield everyone(text, emoji="🌅", headline=True)
            return
        news = phrase("The wolves got {player}.", player=self._dying(victim))
        scene = briefly(self.random.choice(wording.GRIM_DAWNS))
        yield from self._die(victim, joined(" ", [phrase("Dawn!"), scene, news]), "🌅")

    def _verdict(self) -> Iterator[Event]:
        state, most = self.state, leaders(self.state.choices)
        state.past_votes.append(state.choices)
        if not most:
            yield everyone(phrase("Nobody voted, so everyone is spared."), headline=True)
            return
        count = joined(
            "\n", [phrase("The votes are in."), wording.votes(state.choices, self.names)]
        )
        yield everyone(count, emoji="🗳️", headline=True)
        if len(most) > 1:
            yield everyone(phrase("It's a tie, so everyone is spared."), emoji="⚖️", headline=True)
            return
        is_wolf = state.roles[most[0]] is Role.WEREWOLF
        remark = phrase("Good riddance!") if is_wolf else phrase("Oops.")
        text = phrase("The village drives out {player}.", player=self._dying(most[0]))
        yield from self._die(
            most[0], joined(" ", [text, briefly(remark)]), "🐺" if is_wolf else "😱"
        )

    def _dying(self, seat: int) -> Text:
        return wording.with_role(self.names[seat], self.state.roles[seat])

    def _die(self, seat: int, text: Text, emoji: str) -> Iterator[Event]:
        state = self.state
        state.dead.append(seat)
        yield everyone(text, emoji=emoji, headline=True, aimed_at=[seat])
        if state.roles[seat] is Role.HUNTER:
            state.hunter = seat
        elif have_wolves_won(state) is None:
            yield only(seat, wording.farewell())

    def _go_on(self) -> Iterator[Event]:
        state = self.state
        if have_wolves_won(state) is not None:
            yield everyone(
                wording.everyones_role(state.roles, self.names), emoji="🎭", headline=True
            )
        elif state.is_night and state.hunter is None:
            yield self._nightfall()
