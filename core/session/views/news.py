"""Telling a table what has happened: who hears it, and how soon."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from facedown.core.games.game import Event, Results
from facedown.core.language.phrases import Text, render
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.records import log
from facedown.core.session.records.notes import (
    Cues,
    Footer,
    Movement,
    Note,
    Scorecard,
    Step,
    Urgency,
)
from facedown.core.session.records.table import Seat, Stage
from facedown.core.session.views import building

LOG_LINES = 12


def _urgency_of_own_news(to: Recipient) -> Urgency:
    """Once a texter knows the game, their own news may wait a minute to share a text."""
    return Urgency.SOON if to.language.is_practised else Urgency.NOW


def _urgency(
    sitting: Sitting, to: Recipient, seat: Seat, *, is_aimed_at: bool, is_keen: bool
) -> Urgency:
    if not seat.present:
        return Urgency.HELD
    if is_aimed_at:
        return _urgency_of_own_news(to)
    if seat.grouped:
        return Urgency.HELD  # The player reads the news in the group.
    is_keen = is_keen or sitting.context.peek(seat.person).profile.loud
    return Urgency.SOON if is_keen else Urgency.LATER


def tell(
    sitting: Sitting,
    text: Text,
    *,
    now: Collection[int | None] = (),
    soon: Collection[int | None] = (),
    but: int | None = None,
    worded_for: Mapping[int, Text] | None = None,
    headline: bool = False,
    movement: Movement | None = None,
    on_board: bool = False,
) -> None:
    """Tells everyone, and the seats in `now` and `soon` sooner than the rest.

    News that is `on_board` is left out for whoever reads a board, or pays for texts.
    """
    seats, in_lobby = sitting.table.seats, sitting.table.stage is Stage.LOBBY
    sitting.has_headline |= headline
    for to, number in sitting.audience():
        has_board = sitting.has_board(to) if number is None else seats[number].grouped
        is_own = number is not None and (number in soon or number in now)
        if on_board and (has_board or to.traits.metered) and not is_own:
            continue
        if number is None:
            _tell_onlooker(sitting, to, text, headline=headline)
        elif number != but and not (in_lobby and seats[number].grouped):
            seat = seats[number]
            urgency = _urgency(sitting, to, seat, is_aimed_at=number in now, is_keen=number in soon)
            to.post(worded_for.get(number, text) if worded_for else text, urgency)
    if movement:
        note_movement(sitting, movement, text)


def note_movement(sitting: Sitting, movement: Movement, text: Text = "") -> None:
    """Tags metered notes with an arrival or a departure, so that one undone is never sent."""
    for to, _ in sitting.audience():
        if to.traits.metered and not to.is_group:
            note, line = to.post("", Urgency.HELD), to.render(text)
            if not line or line in note.lines:
                note.movements.append(movement._replace(line=line))


def _tell_onlooker(sitting: Sitting, to: Recipient, text: Text, *, headline: bool) -> None:
    if sitting.has_board(to) and not headline:
        to.post_latest(text)
    elif not to.is_group:
        to.post(text, Urgency.SOON if headline else Urgency.LATER)
    elif not sitting.group_has_card:
        to.post(text, Urgency.NOW)


def ring_group(sitting: Sitting, text: Text) -> None:
    """Posts to the group with a notification, and has the board posted as a new message."""
    if sitting.table.group:
        sitting.to_group().post(text, Urgency.NOW).rings = True
    sitting.wants_post = True


def whisper(
    sitting: Sitting, number: int, text: Text, urgency: Urgency, footer: Footer | None = None
) -> None:
    if sitting.table.seats[number].held:
        sitting.to_seat(number).post(text, urgency, footer)


def record(sitting: Sitting, text: Text) -> None:
    sitting.table.log = [*sitting.table.log[1 - LOG_LINES :], log.entry(text)]


def whisper_secret(sitting: Sitting, number: int, text: Text, urgency: Urgency) -> None:
    if sitting.table.seats[number].held:
        sitting.to_seat(number).post_secret(text, urgency)


def _pages(
    sitting: Sitting, only: int | None = None
) -> Iterator[tuple[Recipient, int | None, Note, Cues]]:
    for to, number in sitting.audience() if sitting.setup.has_page else ():
        if to.is_page and only in (None, number) and (note := to.post("", Urgency.HELD)).cues:
            yield to, number, note, note.cues


def _scorecard(to: Recipient, title: Text, results: Results) -> Scorecard:
    grid = (results.headings, *results.rows)
    rows = [[render(cell, to.language) for cell in row] for row in grid]
    return Scorecard(to.render(title), [], rows)


def announce(sitting: Sitting, events: Sequence[Event], mover: int | None) -> None:
    """Announces a move's events. For a deal or the end of a phase, `mover` is None."""
    sitting.last_events = events
    # During a countdown no page replays others' moves, which may be secret or come all at once.
    for to, number, note, cues in _pages(sitting, mover if sitting.table.countdown else None):
        cues.steps.append(Step(len(note.news), mover))
        cues.layouts.append(building.layout(sitting, number))
        for event in events:
            if event.results:
                cues.scorecards[len(cues.steps)] = _scorecard(to, event.text, event.results)
    for event in events:
        if event.seat is None:
            tell(
                sitting,
                event.with_results(event.text),
                now=event.aimed_at,
                soon=[mover],
                worded_for={n: event.with_results(text) for n, text in event.worded_for.items()},
                headline=event.headline,
                on_board=event.on_board,
            )
            if not event.on_board:
                record(sitting, event.with_results(event.logged or event.text))
        elif not sitting.table.seats[event.seat].present:
            whisper_secret(sitting, event.seat, event.text, Urgency.HELD)
        else:
            to = sitting.to_seat(event.seat)
            urgency = Urgency.SOON if event.seat == mover else _urgency_of_own_news(to)
            whisper_secret(sitting, event.seat, event.text, urgency)


def show_ending(
    sitting: Sitting, verdict: Text, why: Callable[[], Text], winners: Collection[int] = ()
) -> None:
    """Gives each page a final scorecard. A last hand's scores, if any, replace `why`."""
    for to, number, _, cues in _pages(sitting):
        scores = cues.scorecards.get(len(cues.steps))
        cues.scorecards[len(cues.steps)] = Scorecard(
            to.render(verdict),
            [scores.title] if scores else to.render(why()).splitlines(),
            scores.rows if scores else [],
            is_ending=True,
            has_won=number in winners,
        )
