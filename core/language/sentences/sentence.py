"""A text as words, with everything that is known about each run of them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from operator import itemgetter
from typing import Any, NamedTuple, Self

from facedown.core.language.lexicon import LETTER, Cue, Role, Topic, name_key
from facedown.core.language.reader import SUIT_SIGNS, Reader, with_plain_digits
from facedown.core.language.sentences import cards
from facedown.core.language.sentences.cards import Cards
from facedown.core.language.sentences.terms import Named, Player, Terms, players
from facedown.core.language.verbs import Names

MOST_WORDS = 60
"""Words after this many are ignored."""

_SIGNS = {sign: suit for suit, signs in SUIT_SIGNS.items() for sign in signs}
_PIECE = re.compile(
    rf"""(?P<word> (?:10|[2-9])'?[^\W\d_](?![{LETTER}]) | \d+ | [-+/](?=\d) | [{"".join(_SIGNS)}]
                 | (?:(?!\d)[{LETTER}])+ (?:'[^\W\d]*)* \d* )
       | [.,!?;:\n()] | \s-\s""",
    re.IGNORECASE | re.VERBOSE,
)
_SUIT_FIRST = re.compile(r"([cdhs])(10|[2-9])")
_QUESTION_MARK = re.compile(r"[؟¿❓❔]|\?(?!\w+=)")
"""Matches a question mark, except the one that starts a link's query."""

_HARMLESS = (
    Role.FILLER,
    Role.SOCIAL,
    Role.VAGUE,
    Role.INTENT,
    Role.BREAK,
    Role.THANKS,
    Role.HESITATION,
    Role.GREETING,
)
_ONLY_BESIDE_A_NAME = (Role.BEFORE_SUBJECT, Role.AFTER_SUBJECT)
_BEFORE_A_CALL = (Role.GREETING, Role.THANKS, Role.SAYING, Role.BREAK)
_HIDE_THEIR_PARTS = {Cue, Named, Cards, Role.SAYING, Role.CORRECTION, Role.HESITATION}
_CAN_BE_HIDDEN = {Cue, Named, Cards, Role.NEGATION, Role.OPEN_QUESTION, Role.CLOSED_QUESTION}
"""Marks dropped inside a longer one: "go" in "go fish", "no" in "no wait", a suit in a card."""


class Mark(NamedTuple):
    """What the words from `start` up to `end` may mean."""

    start: int
    end: int
    meaning: Any

    @property
    def words(self) -> range:
        return range(self.start, self.end)

    @property
    def kind(self) -> Role | type:
        return self.meaning if (kind := type(self.meaning)) is Role else kind

    def overlaps(self, others: Iterable[Self]) -> bool:
        return any(self.start < other.end and other.start < self.end for other in others)

    def is_part_of(self, other: Self) -> bool:
        return other.start <= self.start and self.end <= other.end and self[:2] != other[:2]


def _hides(longer: Mark, part: Mark) -> bool:
    """True if `longer` hides `part`. A game's name hides no card: "my crazy eight" may be one."""
    is_a_title = longer.kind is Named and not longer.meaning.slot
    return part.is_part_of(longer) and not (is_a_title and part.kind is Cards)


def has_question_mark(text: str) -> bool:
    return bool(_QUESTION_MARK.search(text))


def words_in(marks: Iterable[Mark]) -> set[int]:
    return {word for mark in marks for word in mark.words}


class Sentence:
    """A text split into words and marked with their meanings. A word is given by its index."""

    def __init__(self, text: str, terms: Terms, names: Names) -> None:
        self.text, self.names, self.terms, self.lexicon = text, names, terms, terms.lexicon
        self._players = players(tuple(names), self.lexicon.name_endings)
        self.words: list[str] = []
        self.spans: list[tuple[int, int]] = []
        """Where in the text each word is."""
        self.clauses: list[int] = []
        """Which clause each word is in."""
        self.misspelt: set[int] = set()
        self.negations: list[Mark] = []
        """Every negation. One inside a cue, as in "rather not", counts against any other verb."""
        self._marks: dict[Role | type, list[Mark]] = defaultdict(list)
        self._split()
        self._mark()
        for start in {mark.start for mark in self.find(Role.BREAK, Role.INTENT)}:
            self.clauses[start:] = [clause + 1 for clause in self.clauses[start:]]

    def _split(self) -> None:
        clause, names = 0, {name_key(word) for name in self.names for word in name.split()}
        for piece in _PIECE.finditer(with_plain_digits(self.text)):
            if len(self.words) >= MOST_WORDS:
                break
            if not piece["word"]:
                last = " ".join(self.words[-1:])
                clause += not (piece[0] == "." and Role.TITLE in self.lexicon.roles(last))
                continue
            words, start = self._looked_up(piece[0], names), piece.start()
            for place, word in enumerate(words, 1):
                end = piece.end() if place == len(words) else start + len(word)
                self.words.append(word)
                self.spans.append((start, end))
                self.clauses.append(clause)
                start = end

    def _looked_up(self, typed: str, names: set[str]) -> list[str]:
        """Returns the word that was meant, or the two that it is made of, and notes any typo."""
        lexicon = self.lexicon
        if (name := name_key(typed)) in names:
            return [name]
        if suit := _SIGNS.get(typed):
            return [next(word for word, suits in lexicon.suits.items() if suits == suit)]
        if lexicon.knows(word := lexicon.word(typed) or typed):
            return [word]
        if name in self._players:
            return [name]
        if backwards := _SUIT_FIRST.fullmatch(word):
            return [backwards[2] + backwards[1]]
        if len(parts := cards.parts_of(word, lexicon)) > 1:
            return parts
        code = cards.code_in(word, lexicon) if len(word) <= 3 else ""
        if not code and word[0].isdigit() and word[-1].isalpha():
            return [word[:-1], word[-1]]
        if word != (word := code or self.terms.mend(word, names)):
            self.misspelt.add(len(self.words))
        return [word]

    def _mark(self) -> None:
        words, clauses = self.words, self.clauses
        found = [
            *self.lexicon.phrases.find(words),
            *self.terms.phrases.find(words),
            *self._players.find(words),
            *cards.find(words, self.as_typed, clauses, self.lexicon),
        ]
        marks = [Mark(*each) for each in found if clauses[each[0]] == clauses[each[1] - 1]]
        longer = [m for m in marks if m.end > m.start + 1 and m.kind in _HIDE_THEIR_PARTS]
        for mark in marks:
            kind = mark.kind
            hiding = [m for m in longer if _hides(m, mark)] if kind in _CAN_BE_HIDDEN else ()
            if not hiding:
                self.add(mark)
            elif kind is Role.NEGATION and any(each.kind is Cue for each in hiding):
                self.negations.append(mark)
        self.negations += self.find(Role.NEGATION)

    def add(self, mark: Mark) -> None:
        if mark not in (alike := self._marks[mark.kind]):
            alike.append(mark)

    def find(self, *kinds: Role | type) -> list[Mark]:
        """The marks with one of these roles or types of meaning, in order."""
        if len(kinds) == 1:
            return self._marks.get(kinds[0], [])
        found = [mark for kind in kinds for mark in self._marks.get(kind, ())]
        return sorted(found, key=itemgetter(0))

    def cues(self, verb: str) -> list[Mark]:
        return [mark for mark in self.find(Cue) if mark.meaning.verb == verb]

    @cached_property
    def _harmless(self) -> set[int]:
        return words_in(self.find(*_HARMLESS))

    def unexplained(self, marks: Iterable[Mark] = ()) -> set[int]:
        """The words that are neither harmless nor in one of these marks."""
        return set(range(len(self.words))) - self._harmless - words_in(marks)

    @property
    def unknown(self) -> set[int]:
        known = (marks for kind, marks in self._marks.items() if kind not in _ONLY_BESIDE_A_NAME)
        return self.unexplained(mark for marks in known for mark in marks)

    def is_ordinary(self, mark: Mark) -> bool:
        """True if the mark's words are also harmless, as "I think" is, and so may mean nothing."""
        return self._harmless.issuperset(mark.words)

    def is_strong(self, cue: Mark) -> bool:
        """True for a sure cue whose words can hardly be there by chance."""
        return cue.meaning.sure and not self.is_ordinary(cue)

    def affirmed(self, marks: Iterable[Mark]) -> list[Mark]:
        """Returns the marks that no negation or correction has denied."""
        return [mark for mark in marks if mark.start not in self.denied]

    @property
    def affirmed_words(self) -> list[int]:
        return sorted(set(range(len(self.words))) - self.denied)

    def clause_of(self, word: int) -> set[int]:
        """Returns the words that are in the same clause as this one."""
        return {n for n, clause in enumerate(self.clauses) if clause == self.clauses[word]}

    def typed(self, word: int) -> str:
        return self.text[slice(*self.spans[word])]

    @property
    def as_typed(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]

    def after(self, count: int) -> str:
        """The text that follows this many words, on one line."""
        return (self.text[self.spans[count - 1][1] :] if count else self.text).replace("\n", " ")

    def reader(self, after: int = 0) -> Reader:
        return Reader(self.after(after), self.lexicon)

    def part(self, start: int, end: int) -> "Sentence":
        text = self.text[self.spans[start][0] : self.spans[end - 1][1]]
        return Sentence(text, self.terms, self.names)

    @cached_property
    def asks(self) -> bool:
        openers = self.find(Role.OPEN_QUESTION, Role.CLOSED_QUESTION)
        return has_question_mark(self.text) or any(map(self._opens_a_question, openers))

    def _opens_a_question(self, mark: Mark) -> bool:
        if len(mark.words) > 1:
            return True
        before = self.clause_of(mark.start).intersection(range(mark.start))
        if mark.kind is Role.OPEN_QUESTION:
            # A question word after a value, as in "the 7 which is red", asks nothing.
            has_topic = any(topic.meaning.sure for topic in self.find(Topic))
            follows_a_value = before and self.find(Named, Cards)
            return not follows_a_value or has_topic or bool(self.find(Role.DEFINITION))
        return before <= words_in(self.find(Role.GREETING, Role.BREAK))

    @cached_property
    def called(self) -> set[int]:
        """The seats spoken to: Leo in "Leo, what do I do?", but not in "what did Leo play?"."""
        names = (name for name in self.find(Player) if self._may_be_called(name))
        return {name.meaning.seat for name in names if not self._is_spoken_of(name)}

    def _may_be_called(self, name: Mark) -> bool:
        """True if the name starts or ends its clause, or follows words like "thanks"."""
        clause = self.clause_of(name.start)
        rest = clause - words_in(self.find(Role.SOCIAL, Role.COURTESY)) | set(name.words)
        follows = any(mark.end == name.start for mark in self.find(*_BEFORE_A_CALL))
        return follows or min(rest) == name.start or max(rest) == name.end - 1

    def _is_spoken_of(self, name: Mark) -> bool:
        questions = [mark for mark in self.find(Role.CLOSED_QUESTION) if len(mark.words) > 1]
        beside = [mark for mark in self.find(Role.BEFORE_SUBJECT) if mark.end == name.start] + [
            mark
            for mark in self.find(Role.AFTER_SUBJECT)
            if mark.start == name.end and not mark.overlaps(questions)
        ]
        as_written = map(name_key, self.names[name.meaning.seat].split())
        is_inflected = self.words[name.end - 1] not in as_written
        return is_inflected or self.clauses[name.start] in (self.clauses[m.start] for m in beside)

    @property
    def corrects(self) -> bool:
        return self.text.count("*") == 1 or bool(self.find(Role.CORRECTION))

    @cached_property
    def denied(self) -> set[int]:
        """The words that a negation is about, and those that a correction replaces."""
        denied: set[int] = set()
        corrections = self.find(Role.CORRECTION)
        for mark in self.find(Role.NEGATION):
            end = min(
                (c.start for c in corrections if c.start >= mark.end), default=len(self.words)
            )
            clause = self.clause_of(mark.start).intersection(range(end))
            after = {n for n in clause if n >= mark.end}
            # A negation with no value after it denies what came before: "die 7 spiel ich nicht".
            is_last = after <= self._harmless | words_in(self.find(Cue))
            is_last = is_last and not after & words_in(self.find(Cards, Named))
            denied |= clause - set(mark.words) if is_last else after
        for correction in corrections:
            marks = [
                mark for mark in self.find(Cards, Named, Player, Cue) if mark.start not in denied
            ]
            said_again = {mark.kind for mark in marks if mark.start >= correction.end}
            denied |= words_in(
                m for m in marks if m.start < correction.start and m.kind in said_again
            )
        return denied
