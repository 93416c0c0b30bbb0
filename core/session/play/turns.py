"""Running a table's game: the deal, each move, and the end of the game or of the table."""

from collections.abc import Sequence
from functools import partial

from facedown.core.cards import Card
from facedown.core.games.game import Event, Outcome
from facedown.core.language.phrases import Text, flourished, joined, phrase, stacked, when_typed
from facedown.core.language.refusals import refusal_is_a_bug
from facedown.core.language.verbs import Move
from facedown.core.session.context import countdowns
from facedown.core.session.context.settings import BOTS
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import groups, membership
from facedown.core.session.presenters import wording
from facedown.core.session.records import log
from facedown.core.session.records.chat import Reach
from facedown.core.session.records.notes import Urgency
from facedown.core.session.records.table import Presence, Stage
from facedown.core.session.views import building, news

STOOD_IN_KEPT = 8


@refusal_is_a_bug
def deal(sitting: Sitting, starter: int | None, preface: Text) -> None:
    table, game = sitting.table, sitting.game
    table.enter(Stage.PLAYING, sitting.now)
    table.deals, table.log, table.slow, table.moved_to = table.deals + 1, [], False, None
    membership.remember_company(sitting)
    sitting.context.dealt.append(table)
    if preface:
        news.tell(sitting, preface)
    for number, seat in enumerate(table.seats):
        seat.stood_in, seat.turns, seat.may_mean_to_whisper = [], 0, False
        prime(sitting, number)
    opening = phrase("{game}, with {players}.", game=game.title, players=table.names)
    news.tell(sitting, flourished("🃏", opening), headline=True)
    has_buttons = table.group and (traits := sitting.to_group().traits).buttons and traits.popups
    tip = phrase("Press My hand for your cards. Your turns come in private too.")
    if not game.deck:
        tip = phrase("Press My hand for your secret. Your turns come in private too.")
    news.ring_group(sitting, tip if has_buttons else "")
    _after_step(sitting, sitting.deal(starter), None)
    # A countdown does not wait for unsent prompts, so warn now rather than at their turn.
    silent = [name for name in table.names if sitting.must_write_first(name.seat)]
    if table.countdown and silent:
        news.tell(sitting, wording.out_of_reach(silent))


def _after_step(sitting: Sitting, events: list[Event], mover: int | None) -> None:
    news.announce(sitting, events, mover)
    countdowns.follow_game(sitting)
    _explain_codes(sitting)


def prime(sitting: Sitting, number: int) -> None:
    """Gives the game's primer to someone who has never had it."""
    game, person = sitting.game, sitting.context.chat(sitting.table.seats[number].person)
    if person and game.name not in person.profile.primed:
        person.profile.primed.append(game.name)
        news.whisper(sitting, number, game.primer, Urgency.NOW)


def _explain_codes(sitting: Sitting) -> None:
    """Explains the card codes with someone's first hand, on a platform with no buttons."""
    context, match = sitting.context, sitting.match
    for number, seat in enumerate(sitting.table.seats if match.game.deck else ()):
        if not seat.present or context.setup.traits_of(seat.platform).buttons:
            continue
        if context.peek(seat.person).profile.knows_codes:
            continue
        has_cards = any(isinstance(each, Card) for each in match.game.hand(match.view(number)))
        if has_cards and (person := context.chat(seat.person)):
            person.profile.knows_codes = True
            news.whisper(sitting, number, wording.CARD_LETTERS, Urgency.HELD)


def move_for(sitting: Sitting, number: int) -> Move:
    """Has the computer move for a seat, either as a computer player or as a stand-in."""
    table, seat = sitting.table, sitting.table.seats[number]
    level = seat.level or sitting.value_of(BOTS)
    move = sitting.match.computer_move(number, level, stands_in=seat.person is not None)
    if seat.person:
        seat.stood_in = [*seat.stood_in[1 - STOOD_IN_KEPT :], log.entry(move.text(table.names))]
    make(sitting, number, move)
    return move


@refusal_is_a_bug
def make(sitting: Sitting, number: int, move: Move) -> None:
    """Applies one seat's move and announces it. Nothing else happens until `settle`."""
    _after_step(sitting, sitting.apply(number, move), number)
    sitting.table.faults = 0


@refusal_is_a_bug
def end_phase(sitting: Sitting) -> None:
    _after_step(sitting, sitting.pass_deadline(), None)
    sitting.table.faults = 0


def _result(outcome: Outcome, names: Sequence[str]) -> Text:
    winners = [names[number] for number in outcome.winners]
    if outcome.team:
        return phrase("Victory for {team}!", team=outcome.team)
    if len(winners) > 1:
        return phrase("{players} share the win!", players=winners)
    return phrase("{player} wins!", player=winners[0]) if winners else phrase("Everyone loses!")


def _game_over(result: Text) -> Text:
    return phrase("Game over. {result}", result=result)


def finish(sitting: Sitting, outcome: Outcome) -> None:
    table = sitting.table
    for number, seat in enumerate(table.seats):
        won = int(number in outcome.winners)
        seat.wins += won
        if seat.person and seat.held and (person := sitting.context.chat(seat.person)):
            profile = person.profile
            profile.played[table.game] = profile.played.get(table.game, 0) + 1
            profile.won[table.game] = profile.won.get(table.game, 0) + won
    membership.remember_company(sitting)
    groups.count_game(sitting, outcome.winners)
    if table.deals > 1 and (score := wording.score(building.public(sitting))):
        news.tell(sitting, score)
    result = sitting.match.attributed(_result(outcome, table.names))
    news.record(sitting, _game_over(result))
    table.saved, table.finished = sitting.match.save(), sitting.now
    rejoin = when_typed(phrase("{JOIN} {code} for the next.", code=table.code))
    _tell_leavers(sitting, result, rejoin)
    news.show_ending(sitting, _game_over(result), partial(_last_move, sitting), outcome.winners)
    verdict = joined(" ", [_game_over(result), wording.NEXT_GAME])
    _end(sitting, Stage.OVER, flourished("🏆", verdict), _game_over(result))


def _last_move(sitting: Sitting) -> Text:
    """Returns the public news of the game's last move, and any secrets not yet revealed."""
    told = [event.text for event in sitting.last_events if event.seat is None]
    return stacked(*told, "" if (secrets := sitting.match.reveal()) in told else secrets)


def close(sitting: Sitting, reason: Text, then: Text = wording.START_AFRESH) -> None:
    table, text = sitting.table, joined(" ", [reason, then])
    for visitor in table.queue:
        membership.dismiss(sitting, visitor.person, text)
    showdown = _showdown(sitting) if table.stage is Stage.PLAYING else ""
    news.show_ending(sitting, reason, lambda: showdown)
    if table.stage is Stage.PLAYING:
        _tell_leavers(sitting, reason, then)
        text = stacked(showdown, wording.score(building.public(sitting)), _game_over(text))
        reason = _game_over(reason)
    _end(sitting, Stage.CLOSED, text, reason)
    membership.release_everyone(sitting)


def _showdown(sitting: Sitting) -> Text:
    """Returns the secrets and the board, or "" on a bug, which must not stop a table closing."""
    if sitting.table.parked:
        return ""
    try:
        return stacked(sitting.match.reveal(), sitting.match.board())
    except Exception as bug:
        sitting.context.bugs.append(bug)
        return ""


def _tell_leavers(sitting: Sitting, result: Text, then: Text) -> None:
    context, code = sitting.context, sitting.table.code
    for seat in sitting.table.seats:
        person = context.chat(seat.person) if seat.presence is Presence.LEFT else None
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


def _end(sitting: Sitting, stage: Stage, text: Text, plainly: Text) -> None:
    sitting.table.enter(stage, sitting.now)
    for to, _ in sitting.audience():
        to.post_essential(text, plainly)
