"""Every way to fill a verb's slots from a sentence's values, in any order."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from facedown.core.cards import Card
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.cards import Cards
from facedown.core.language.sentences.sentence import Mark, Sentence
from facedown.core.language.sentences.terms import Named, Player
from facedown.core.language.slots import CardSlot, PlayerSlot, RankSlot, SuitSlot
from facedown.core.language.verbs import Move, Options, Slot


class Filling(NamedTuple):
    move: Move
    used: tuple[Mark, ...] = ()
    """The marks that supplied the move's values."""
    legal: bool = True
    forced: bool = False
    """True if a value was assumed: it was the only option, or a plural stood for several cards."""
    leftovers: bool = False
    """True if the move is unfinished, and the sentence holds a value for a later slot."""


def _fitting(slot: Slot[Any], meaning: object, options: Options, *, asks: bool) -> list[Any]:
    """Returns the options that a mark may mean. If the verb `asks`, a card may mean its value."""
    match meaning:
        case Player(seat):
            return [seat] if isinstance(slot, PlayerSlot) and seat in options else []
        case Cards() if isinstance(slot, CardSlot):
            return meaning.among([each for each in options if isinstance(each, Card)])
        case Cards(None, suits, end=None) if isinstance(slot, SuitSlot):
            return [suit for suit in suits if suit in options]
        case Cards(rank, _, is_value) if (is_value or asks) and not isinstance(slot, PlayerSlot):
            return [rank] if rank in options else []
        case Named(value, named_in) if not named_in or value in slot.cues:
            return [value] if value in options else []
    return []


def _exact(slot: Slot[Any], meaning: object) -> Any:
    """Returns the one value that a mark names for this slot, whether or not it is on offer."""
    match meaning:
        case Player(seat) if isinstance(slot, PlayerSlot):
            return seat
        case Cards() if isinstance(slot, CardSlot):
            return meaning.card
        case Cards(rank, is_value=True) if isinstance(slot, RankSlot):
            return rank
        case Named(value) if value in slot.cues:
            return value
    return None


def _read_by(slot: Slot[Any], sentence: Sentence, used: Sequence[Mark]) -> Iterator[Mark]:
    """Tries the slot's own `read` at each word, or for an optional slot after the last value."""
    spans = sentence.spans
    for start in [mark.end for mark in used[-1:]] if slot.optional else range(len(spans)):
        reader = Reader(sentence.text, sentence.lexicon)
        reader.at = spans[start - 1][1] if start else 0
        try:
            value = slot.read(reader, sentence.names)
        except Refusal:
            continue
        end = sum(last <= reader.at for _, last in spans)
        if end > start and end - 1 not in sentence.denied:
            yield Mark(start, end, Named(value))


def _in_a_set(mark: Mark, values: Sequence[Mark], options: Options) -> tuple[list[Card], bool]:
    """Returns the cards that one description adds to a set, and whether that is a guess."""
    described: Cards = mark.meaning
    fitting = described.among(options)
    if len(fitting) == 1 or not fitting:
        return fitting or list(filter(None, [described.card])), False
    if described.is_plural:
        return fitting, True
    # In "the queen and king of spades", the suit is said once.
    later = (each.meaning.card for each in values if each.kind is Cards and each.start > mark.start)
    suit = next((card.suit for card in later if card), None)
    return [card for card in fitting if card.suit == suit], False


def _with_a_set(values: Sequence[Mark], so_far: Filling, options: Options) -> Iterator[Filling]:
    """Adds each named card to a set, in order, for as long as the set has room."""
    for mark in values:
        if mark.kind is not Cards or mark.overlaps(so_far.used):
            continue
        (cards, is_a_guess), move, legal = _in_a_set(mark, values, options), so_far.move, True
        if not cards:
            continue
        for card in cards:
            if not move.next_slot:
                return
            legal &= card in options
            move, options = move.step(card, options)
        used = (*so_far.used, mark)
        yield (so_far := Filling(move, used, so_far.legal and legal, so_far.forced or is_a_guess))


def fillings(
    sentence: Sentence, values: Sequence[Mark], so_far: Filling, options: Options
) -> Iterator[Filling]:
    yield so_far
    move, slot = so_far.move, so_far.move.next_slot
    if not slot or slot.free_text:
        return
    if slot.is_set:
        yield from _with_a_set(values, so_far, options)
        return
    marks, sample_options = list(values), next(iter(options.values()), {})
    if options and not slot.cues and not isinstance(slot, CardSlot | RankSlot | PlayerSlot):
        marks += _read_by(slot, sentence, so_far.used)
    for mark in (mark for mark in marks if not mark.overlaps(so_far.used)):
        used = (*so_far.used, mark)
        fitting = _fitting(slot, mark.meaning, options, asks=move.verb.asks)
        if len(fitting) == 1:
            further = so_far._replace(move=move.then(fitting[0]), used=used)
            yield from fillings(sentence, values, further, options[fitting[0]])
        elif not fitting and (value := _exact(slot, mark.meaning)) is not None:
            further = so_far._replace(move=move.then(value), used=used, legal=False)
            yield from fillings(sentence, values, further, sample_options)
        elif fitting or (not options and isinstance(slot, CardSlot) and mark.kind is Cards):
            yield so_far._replace(used=used)
    has_more_to_fill = len(move.verb.slots) > len(move.args) + 1 and bool(marks)
    if options and not slot.optional and (len(options) == 1 or has_more_to_fill):
        # A question to the only other player needs no name.
        is_a_guess = so_far.forced or not (move.verb.asks and isinstance(slot, PlayerSlot))
        assumed = so_far._replace(move=move.then(next(iter(options))), forced=is_a_guess)
        for further in fillings(sentence, values, assumed, sample_options):
            if len(options) == 1:
                yield further
            elif further.legal and further.used != so_far.used:
                yield so_far._replace(used=further.used, leftovers=True)
