"""Weighing a sentence against the moves that are on offer.

Cues and values are evidence for a move, and words that it leaves unexplained count against it. More
evidence lets a suggestion tolerate more such words, but a move is sure only with none beside it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from facedown.core.language.lexicon import Role
from facedown.core.language.sentences.cards import Cards
from facedown.core.language.sentences.filling import Filling, fillings
from facedown.core.language.sentences.sentence import Mark, Sentence, words_in
from facedown.core.language.sentences.terms import Named, Player
from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Move, Options

MOST_VALUES = 8
"""A sentence that mentions more values than this is not read as a move."""
STRONG = 3
"""The evidence of a card named in full. With this much, other clauses do not make a move unsure."""
OVERWHELMING = 3 * STRONG
"""The evidence of three cards. With this much, a player's name does not make a move unsure."""
CLEAR = 2
"""The evidence of "the queen". With this much, other clauses do not rule out a suggestion."""
STRAYS_BORNE = 2.5
"""How many unexplained words a suggestion tolerates for each point of evidence past the first."""
_NO_STRAYS = (Role.NEGATION, Role.DOUBT, Role.CORRECTION, Role.CLOSED_QUESTION, Player)


class Offer(NamedTuple):
    start: Move
    """The verb, and any values that the player has already given."""
    options: Options | None
    """The legal choices. None means the verb is not on offer, and is read only to be refused."""
    expected: bool = False
    """True if the verb's values alone are enough, with no cue."""


class Reading(NamedTuple):
    move: Move
    score: float = 0
    sure: bool = False
    """True if nothing in the sentence casts doubt on the move. Callers check for a question."""
    whole: bool = False
    """True if the move explains every word that was not denied or corrected."""
    legal: bool = True
    leftovers: bool = False
    cues: Sequence[Mark] = ()
    values: Sequence[Mark] = ()


def _weight(sentence: Sentence, value: Mark) -> float:
    match value.meaning:
        case Player():
            return 1
        case Cards() as cards:
            return 1.2 if cards.could_be_anything else STRONG if cards.card else 2
        case _:
            is_number = len(value.words) == 1 and sentence.words[value.start].isdigit()
            return 1.2 if is_number else 1.5 + len(value.words) / 2


def _cue_weight(sentence: Sentence, cue: Mark) -> float:
    return (1.8 if sentence.is_strong(cue) else 0.8) + 0.4 * len(cue.words)


class _Case:
    """The evidence for and against one filling of one offer."""

    def __init__(
        self, sentence: Sentence, offer: Offer, filling: Filling, denied: set[int]
    ) -> None:
        self._sentence, self._offer, self._filling, self._denied = sentence, offer, filling, denied
        cues = sentence.cues(filling.move.verb.name)
        self._cues = [
            cue for cue in cues if cue.start not in denied and not cue.overlaps(filling.used)
        ]
        # "The one where colours alternate" names one rule twice.
        named = [mark.meaning for mark in filling.used if mark.kind is Named]
        again = [mark for mark in sentence.find(Named) if mark.meaning in named]
        self._marks = [*self._cues, *filling.used, *again]

    @property
    def is_pointed_to(self) -> bool:
        move, used = self._filling.move, self._filling.used
        if used:
            return bool(self._cues) or self._offer.expected or (len(used) > 1 and move.complete)
        return any(move.complete or not self._sentence.is_ordinary(cue) for cue in self._cues)

    def reading(self, values: Sequence[Mark]) -> Reading | None:
        """Scores the filling. None if too much is unexplained, or it is both illegal and unsure."""
        sentence, filling, evidence = self._sentence, self._filling, self._evidence
        names = sentence.find(Player) if evidence >= OVERWHELMING else self._recipients
        unexplained = sentence.unexplained([*self._marks, *names])
        clauses = {sentence.clauses[mark.start] for mark in self._marks}
        nearby = {word for word in unexplained if sentence.clauses[word] in clauses}
        weight = evidence + bool(sentence.find(Role.INTENT))
        strays = (nearby if weight >= CLEAR else unexplained) - self._denied
        if len(strays - words_in(sentence.find(*_NO_STRAYS))) > STRAYS_BORNE * (weight - 1):
            return None
        other_values = {value.start for value in values} & unexplained
        says_more = other_values or (nearby if evidence >= STRONG else unexplained)
        sure = not (says_more or self._is_doubted) and self._is_plainly_said
        if not filling.legal and not sure:
            return None
        taken_back = self._denied | words_in(sentence.find(Role.NEGATION, Role.CORRECTION))
        return Reading(
            filling.move,
            score=weight - len(other_values) - 0.1 * len(nearby) + self._preference,
            sure=sure,
            whole=unexplained <= taken_back,
            legal=filling.legal,
            leftovers=filling.leftovers,
            cues=self._cues,
            values=filling.used,
        )

    @property
    def _recipients(self) -> list[Mark]:
        """Names like the one in "give Leo the queen", which a move with no player slot explains."""
        sentence, verb = self._sentence, self._filling.move.verb
        if not self._cues or any(isinstance(slot, PlayerSlot) for slot in verb.slots):
            return []
        names = (name for name in sentence.find(Player) if name.meaning.seat not in sentence.called)
        return [name for name in names if self._cues[0].start < name.start and self._filling.used]

    @property
    def _evidence(self) -> float:
        best_cue = max((_cue_weight(self._sentence, cue) for cue in self._cues), default=0)
        return best_cue + sum(_weight(self._sentence, value) for value in self._filling.used)

    @property
    def _is_doubted(self) -> bool:
        """True if a doubt, negation or correction lies outside the move, unlike in "no thanks"."""
        sentence = self._sentence
        # The "want" of "I want to" is also a filler, and so is no doubt.
        doubts = [mark for mark in sentence.find(Role.DOUBT) if not sentence.is_ordinary(mark)]
        doubts += [*sentence.find(Role.CORRECTION), *sentence.negations]
        # A denied cue for this verb is a doubt: "no" beside a negated "I need it" is no refusal.
        own = sentence.cues(self._filling.move.verb.name)
        doubts += [cue for cue in own if cue.start in self._denied and not cue.overlaps(doubts)]
        return not all(doubt.overlaps(self._marks) for doubt in doubts)

    @property
    def _follows_small_talk(self) -> bool:
        """True of "love the queen" and "thanks for the 7", but not of "the queen, love"."""
        sentence = self._sentence
        first = min((mark.start for mark in self._marks), default=0)
        social = words_in(sentence.find(Role.SOCIAL, Role.THANKS, Role.GREETING))
        social -= words_in(sentence.find(Role.FILLER, Role.INTENT))
        before = (word for word in social if word < first)
        return bool(self._filling.used) and any(
            sentence.clauses[word] == sentence.clauses[first] for word in before
        )

    @property
    def _is_plainly_said(self) -> bool:
        sentence, used = self._sentence, self._filling.used
        described = [mark.meaning for mark in used if mark.kind is Cards]
        guessed = self._filling.forced or sentence.misspelt & words_in(self._marks)
        if guessed or self._follows_small_talk or any(cards.is_a_guess for cards in described):
            return False
        # "Yes" and "go fish" are moves by themselves. Beside a value, a filler is too weak a cue.
        if any(cue.meaning.sure and not (used and sentence.is_ordinary(cue)) for cue in self._cues):
            return True
        # "The 7H is mine" says something about a card, and does not play it.
        own = {sentence.clauses[mark.start] for mark in used}
        is_in_full = any(cards.card for cards in described)
        fillers = [mark for mark in sentence.find(Role.FILLER) if len(mark.words) > 1]
        vague = [
            sentence.clauses[m.start] for m in sentence.find(Role.VAGUE) if not m.overlaps(fillers)
        ]
        is_small_talk = any(clause in own or not is_in_full for clause in vague)
        return self._offer.expected and bool(used) and not is_small_talk

    @property
    def _preference(self) -> float:
        """A score adjustment that decides between readings with much the same evidence."""
        filling, starts = self._filling, [mark.start for mark in self._filling.used]
        weights = (
            (self._offer.expected and not self._cues, 0.5),
            (self._offer.expected and bool(self._offer.start.args), 0.5),
            (filling.move.complete, 0.7),
            (starts == sorted(starts), 0.1),
            (filling.forced, -0.2),
            (filling.leftovers, -1.2),
            (not filling.legal, -STRONG),
        )
        return sum(weight for holds, weight in weights if holds)


def _common_start(one: Move, other: Move) -> Move:
    same = 0
    while same < min(len(one.args), len(other.args)) and one.args[same] == other.args[same]:
        same += 1
    return Move(one.verb, one.args[:same])


def best(
    sentence: Sentence, offers: Sequence[Offer], *, even_if_denied: bool = False
) -> Reading | None:
    """Returns the likeliest move. After a tie it is unsure, and keeps only shared arguments."""
    denied = set() if even_if_denied else sentence.denied
    values = [mark for mark in sentence.find(Cards, Named, Player) if mark.start not in denied]
    if len({mark.start for mark in values}) > MOST_VALUES:
        return None
    # Values alone may point to a verb, but not to one that is unlisted or out of turn.
    is_asked = any(offer.expected and offer.options for offer in offers)
    cases = (
        _Case(sentence, offer, filling, denied)
        for offer in offers
        if offer.expected
        or sentence.cues(offer.start.verb.name)
        or (len(values) > 1 and offer.start.verb.listed and (offer.options or not is_asked))
        for start in [Filling(offer.start, legal=offer.options is not None)]
        for filling in fillings(sentence, values, start, offer.options or {})
    )
    readings = filter(None, (case.reading(values) for case in cases if case.is_pointed_to))
    if not (ranked := sorted(readings, key=lambda reading: -reading.score)):
        return None
    first = ranked[0]
    for rival in ranked[1:]:
        if rival.score > first.score - 0.01 and rival.move != first.move:
            alike = rival.move.verb is first.move.verb
            first = first._replace(
                sure=False, move=_common_start(first.move, rival.move) if alike else first.move
            )
    return first
