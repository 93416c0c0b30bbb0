"""The question on a screen, with its choices."""

from collections.abc import Sequence

from facedown.core.language.marks import unmarked
from facedown.core.language.phrases import Text, stacked
from facedown.core.language.slots import ChoiceSlot, PlayerSlot
from facedown.core.language.verbs import Move
from facedown.core.session.context import drafts
from facedown.core.session.hearing.dispatch import players_to_choose
from facedown.core.session.records.notes import Button, Keyboard
from facedown.core.session.screens.painter import Json, Painter
from facedown.core.session.showing import footers
from facedown.core.session.showing.keyboards import CHECKSUM


def question(paint: Painter) -> Json | None:
    """`choices` answer it, and `actions` do something else. `about` is a seat that it concerns."""
    sender = paint.sender
    answer, draft = drafts.unfinished_answer(sender), drafts.unfinished(sender)
    if draft and draft.next_slot and not answer:
        players = players_to_choose(sender, draft) if sender.sitting else []
        return _shown(paint, draft.next_slot.question, players, [], draft) | {"droppable": True}
    if sender.seat is None or not sender.at_table().table.running:
        return None
    sitting, number = sender.seated()
    if not (prompt := sender.prompt):
        has_asides = sitting.table.seats[number].present
        return (
            _shown(paint, "", [], footers.for_seat(sitting, number).buttons) if has_asides else None
        )
    if answer:
        *choices, actions = footers.question(sitting, number, answer).buttons
        text = stacked(footers.caution(answer, prompt), footers.next_part(answer, sender.names))
        return _shown(paint, text, choices, [actions], answer)
    rows = footers.for_seat(sitting, number).buttons
    choices = [row for row in rows if CHECKSUM in row[0].data]
    text = prompt.beside_buttons or prompt.text
    shown = _shown(paint, text, choices, rows[len(choices) :], next(iter(prompt.moves))())
    return shown | {"context": paint.lines(prompt.context)}


def _details(paint: Painter, move: Move | None) -> dict[str, str]:
    """For the label of each choice that does not explain itself, a line that does."""
    sender = paint.sender
    if not (
        move and (slot := move.next_slot) and sender.prompt and move.verb in sender.prompt.moves
    ):
        return {}
    sitting, number = sender.seated()
    return {
        sender.here.render(slot.label(value, sender.names)): paint.label(slot.describe(value))
        for value in sitting.match.check(number, move)
    }


def _shown(
    paint: Painter, text: Text, choices: Keyboard, actions: Keyboard, move: Move | None = None
) -> Json:
    details, sitting = _details(paint, move), paint.sender.sitting
    slot = move.next_slot if move else None
    has_cards = sitting and sitting.has_game and isinstance(slot, ChoiceSlot)
    deck = set(map(str, sitting.game.deck)) if sitting and has_cards else ()

    def flat(rows: Sequence[Sequence[Button]]) -> list[Json]:
        return [
            {
                "label": unmarked(b.label),
                "data": unmarked(b.data),
                "card": bool(b.card) or b.label in deck,
                "detail": details.get(b.label),
            }
            for row in rows
            for b in row
        ]

    players = (
        [value for slot, value in move.filled() if isinstance(slot, PlayerSlot)] if move else []
    )
    return {
        "text": paint.lines(text),
        "choices": flat(choices),
        "actions": flat(actions),
        "about": next(iter(players), None),
        "words": bool(move and move.wants_words),
    }
