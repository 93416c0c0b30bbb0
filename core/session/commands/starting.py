"""Dealing a game, or another."""

from facedown.core.language.phrases import Text, phrase
from facedown.core.language.refusals import Refusal
from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import joining, seats
from facedown.core.session.commands.command import NOT_PLAYING, Needs, Quirk, command
from facedown.core.session.context.actor import Actor
from facedown.core.session.play import mixing, seating, turns
from facedown.core.session.records.seat import Presence, Seat
from facedown.core.session.records.table import Phase
from facedown.core.session.showing import news

DEAL = Verb(
    "deal", PlayerSlot(phrase("Who starts?"), optional=True), help=phrase("Start the game.")
)
AGAIN = Verb("again", help=phrase("Play again, with the same seats."), aliases=["rematch"])


def _may_yet_write(actor: Actor, seat: Seat) -> bool:
    """A stand-in is dealt in for someone away, shut out, or missing since an earlier game."""
    is_missing = seat.presence is Presence.UNREACHABLE and not actor.at_table().table.deals
    is_late = is_missing or seat.presence is Presence.EXPECTED
    person = actor.context.chat(seat.person or "") if is_late else None
    return bool(person and not person.shut_out)


def _come_to_the_table(actor: Actor) -> None:
    sitting, number = actor.seated()
    me = sitting.table.seats[number]
    if me.presence is Presence.IDLE:
        me.presence, me.missed = Presence.HERE, 0
    seating.claim_if_ownerless(sitting, me)
    seating.reopen(actor.context, sitting)


def _deal_all(actor: Actor, first: Seat | None = None, opening: Text = "") -> None:
    """A group's lobby may make several tables. The computer takes any seats that one lacks."""
    for sitting in mixing.split(actor.context, actor.at_table()):
        table = sitting.table
        while len(table.seats) < sitting.game.seats.start:
            seating.add_computer(sitting, beside=actor.context.beside(table))
        table.phase = Phase.PLAYING
        if opening:
            news.tell(sitting, opening)
        starter = table.seats.index(first) if first and first in table.seats else None
        turns.deal(actor.context, sitting, starter)


@command(DEAL, Needs(NOT_PLAYING, "owner"), quirks=Quirk.NEVER_CHAT)
def deal(actor: Actor, starter: int | None = None) -> None:
    sitting = actor.at_table()
    table, game = sitting.table, sitting.game
    if short := sitting.seats_short:
        raise Refusal(
            phrase(
                "{game} needs {count} more. Invite someone, or add a {BOT}.",
                game=game.title,
                count=short,
            )
        )
    if missing := [seat.shown for seat in table.staying if _may_yet_write(actor, seat)]:
        raise Refusal(
            phrase(
                "I can't reach {players}. They must write to me, or you can {KICK}.",
                players=missing,
            )
        )
    if starter is not None and not game.names_starter:
        raise Refusal(phrase("The cards decide who starts this game. Just say {DEAL}."))
    first = None if starter is None else table.seats[starter]
    if first and first.given_up:
        raise Refusal(phrase("{player} has gone. Name someone else.", player=first.shown))
    if table.deals:
        seats.check_budget(actor)
    _come_to_the_table(actor)
    _deal_all(actor, first)


def _follows_the_others(actor: Actor) -> str | None:
    """The code of the table that has been opened since, if a rematch here would lack people."""
    sitting = actor.at_table()
    table, new = sitting.table, actor.context.table(sitting.table.moved_to)
    is_short = table.people < 2 or len(table.staying) < sitting.game.seats.start
    return (
        new.code if new and new.phase is not Phase.CLOSED and is_short and not actor.group else None
    )


@command(AGAIN, Needs(NOT_PLAYING), quirks=Quirk.NEVER_CHAT)
def again(actor: Actor) -> Actor | None:
    table = actor.at_table().table
    if not table.deals:
        raise Refusal(phrase("There hasn't been a game yet. The owner says {DEAL}."))
    if code := _follows_the_others(actor):
        return joining.join.run(actor, code)
    seats.check_budget(actor)
    _come_to_the_table(actor)
    caller = table.names[actor.seated()[1]]
    _deal_all(actor, opening=phrase("{player} calls a rematch.", player=caller))
    return None


COMMANDS = (deal, again)
