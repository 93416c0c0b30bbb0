"""Sentences that hold more than one move's values: several moves, or a move and its own words."""

from collections.abc import Sequence
from contextlib import suppress

from facedown.core.language.lexicon import Role
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.cards import Cards
from facedown.core.language.sentences.matching import STRONG, Offer, Reading, best
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.language.sentences.terms import Player
from facedown.core.language.verbs import Slot, Verb

MOST_IN_A_ROW = 8


def _slots(verb: Verb) -> list[Slot[object]]:
    return [slot for slot in verb.slots if isinstance(slot, Slot)]


def in_a_row(sentence: Sentence, offers: Sequence[Offer]) -> list[Reading]:
    """Reads several whole moves of a verb that repeats: "Bob the 4, Cat the ten"."""
    offers = [
        each for each in offers if each.start.verb.repeats and each.options and not each.start.args
    ]
    if not offers or sentence.denied:
        return []
    values = sentence.find(Player, Cards)
    needed = sum(not slot.optional for slot in _slots(offers[0].start.verb))
    if not needed or len(values) % needed or not 2 <= len(values) // needed <= MOST_IN_A_ROW:
        return []
    ends = [mark.end for mark in values[needed - 1 : -1 : needed]] + [len(sentence.words)]
    readings = []
    for start, end in zip([0, *ends], ends, strict=False):
        reading = best(sentence.part(start, end), offers) if start < end else None
        if not reading or not reading.move.complete or not reading.legal:
            return []
        readings.append(reading)
    return readings


def _own_words(sentence: Sentence) -> tuple[int, int, bool] | None:
    """Returns where the move ends, where own words start, and if "say" or a quote marks them."""
    marked = [(mark.start, mark.end) for mark in sentence.find(Role.SPEECH)]
    if (quote := sentence.text.find('"')) >= 0:
        marked += [(n, n) for n, (start, _) in enumerate(sentence.spans) if start > quote][:1]
    if marked:
        return *min(marked, key=lambda cut: (cut[0], -cut[1])), True
    addressed = [m.start for m in sentence.find(Role.SECOND_PERSON) if not sentence.is_ordinary(m)]
    return (addressed[0], addressed[0], False) if addressed else None


def with_words(sentence: Sentence, offers: Sequence[Offer]) -> Reading | None:
    """Reads a move and then a remark: "give Bob the 4 and tell him that his hat is a crime"."""
    offers = [o for o in offers if o.options and any(s.free_text for s in _slots(o.start.verb))]
    end, start, is_marked = (offers and _own_words(sentence)) or (0, 0, False)
    if not end or start + (not is_marked) >= len(sentence.words):
        return None
    reading = best(sentence.part(0, end), offers)
    if not reading or not reading.legal:
        return None
    move, reading = reading.move, reading._replace(score=reading.score + STRONG)
    if not (move.next_slot and move.next_slot.free_text):
        return reading._replace(leftovers=True) if reading.values else None
    with suppress(Refusal):
        words = move.next_slot.read(Reader(sentence.after(start).lstrip(" ,.-")), sentence.names)
        return reading._replace(move=move.then(words), sure=reading.sure and is_marked)
    return None
