"""The end of a game or of a table, and who is told of it."""

from functools import partial

from facedown.core.games.game import Outcome
from facedown.core.language.phrases import Text, flourished, joined, phrase, stacked, when_typed
from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import members, seating
from facedown.core.session.presenters import wording
from facedown.core.session.records.chat import Reach
from facedown.core.session.records.notes import Footer, Urgency
from facedown.core.session.records.seat import Presence
from facedown.core.session.records.table import Phase
from facedown.core.session.showing import news
from facedown.core.session.views import building


def _result(winners: list[str]) -> Text:
    if len(winners) > 1:
        return phrase("{players} share the win!", players=winners)
    return phrase("{player} wins!", player=winners[0]) if winners else phrase("Everyone loses!")


def _game_over(result: Text) -> Text:
    return phrase("Game over. {result}", result=result)


def finish(context: Context, sitting: Sitting, outcome: Outcome) -> None:
    table = sitting.table
    for number, seat in enumerate(table.seats):
        won = int(number in outcome.winners)
        seat.wins += won
        if seat.person and seat.held and (person := context.chat(seat.person)):
            profile = person.profile
            profile.played[table.game] = profile.played.get(table.game, 0) + 1
            profile.won[table.game] = profile.won.get(table.game, 0) + won
    members.count_game(context, sitting, outcome.winners)
    if table.deals > 1 and (score := wording.score(building.public(sitting))):
        news.tell(sitting, score)
    result = _result([table.names[number] for number in outcome.winners])
    news.record(sitting, _game_over(result))
    table.saved, table.finished = sitting.match.save(), context.now
    rejoin = when_typed(phrase("{JOIN} {code} for the next.", code=table.code))
    _tell_leavers(context, sitting, result, rejoin)
    news.show_ending(sitting, _game_over(result), partial(_last_move, sitting), outcome.winners)
    verdict = joined(" ", [_game_over(result), wording.NEXT_GAME])
    _end(context, sitting, Phase.OVER, flourished("🏆", verdict), _game_over(result))
    seating.seat_guests(context, sitting)
    members.tell_of_opening(context, sitting)


def _last_move(sitting: Sitting) -> Text:
    """What everyone was told of the move that ended the game, and any secrets still untold."""
    told = [event.text for event in sitting.last_events if event.seat is None]
    return stacked(*told, "" if (secrets := sitting.match.reveal()) in told else secrets)


def close(
    context: Context, sitting: Sitting, reason: Text, then: Text = wording.START_AFRESH
) -> None:
    table, text = sitting.table, joined(" ", [reason, then])
    for guest in table.waiting:
        if person := context.chat(guest.person):
            context.to(person).post(text, Urgency.NOW, Footer())
    for guest in list(table.guests):
        table.drop_visitor(guest.person)
    showdown = _showdown(context, sitting) if table.phase is Phase.PLAYING else ""
    news.show_ending(sitting, reason, lambda: showdown)
    if table.phase is Phase.PLAYING:
        _tell_leavers(context, sitting, reason, then)
        text = stacked(showdown, wording.score(building.public(sitting)), _game_over(text))
        reason = _game_over(reason)
    _end(context, sitting, Phase.CLOSED, text, reason)


def _showdown(context: Context, sitting: Sitting) -> Text:
    """A bug in the game must not keep a table from closing."""
    if sitting.table.parked:
        return ""
    try:
        return stacked(sitting.match.reveal(), sitting.match.board())
    except Exception as bug:
        context.bugs.append(bug)
        return ""


def _tell_leavers(context: Context, sitting: Sitting, result: Text, then: Text) -> None:
    code = sitting.table.code
    for seat in sitting.table.seats:
        person = context.chat(seat.person or "") if seat.presence is Presence.LEFT else None
        if not person or person.reach is not Reach.OPEN:
            continue
        if any(table.open for table in context.tables_of(person)):
            # "Game over" would be taken for the end of the game that they are in now.
            aside = phrase(
                "The game you left at {code} has ended. {result}", code=code, result=result
            )
            context.to(person).post(aside, Urgency.LATER)
        else:
            text = phrase("Game over at {code}, which you left. {result}", code=code, result=result)
            context.to(person).post(joined(" ", [text, then]), Urgency.NOW)


def _end(context: Context, sitting: Sitting, phase: Phase, text: Text, plainly: Text) -> None:
    sitting.table.phase, sitting.table.touched = phase, context.now
    for seat in sitting.table.seats:
        seat.wait = None
    for to, _ in sitting.audience():
        to.post_essential(text, plainly)
