"""The first reader: from an exact command to its move."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from difflib import get_close_matches

from facedown.core.language.lexicon import ENGLISH_WORDS, Lexicon, lower_ascii
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Unreadable
from facedown.core.language.sentences.terms import Terms
from facedown.core.language.slots import HalfACard, RestSlot, WordsSlot
from facedown.core.language.verbs import Move, Names, Verb


class Gibberish(Unreadable):
    """The text starts with no verb, and answers no question."""


def _by_word(verbs: Sequence[Verb]) -> dict[str, Verb]:
    """Indexes verbs by their English words. The earlier verb wins a shared word."""
    return {word: verb for verb in reversed(verbs) for word in verb.words}


def _by_own_word(verbs: Sequence[Verb], lexicon: Lexicon) -> dict[str, Verb]:
    own = lexicon.commands
    return {lower_ascii(word): verb for verb in reversed(verbs) for word in own.get(verb.name, ())}


class Vocabulary:
    """The verbs at one table, by every word for them.

    A word goes to the first that claims it: a command whose word is `reserved`, one of the game's
    `moves`, a player with that name, any other command, and last the moves of `other_games`.
    Of two verbs with equal claims, the word in the language's own `lexicon` beats the English.
    """

    def __init__(
        self,
        commands: Sequence[Verb],
        reserved: Collection[str],
        moves: Sequence[Verb],
        other_games: Sequence[Verb] = (),
        named: Iterable[tuple[str, str]] = (),
        lexicon: Lexicon = ENGLISH_WORDS,
        game: str = "",
    ) -> None:
        firm = {word: verb for word, verb in _by_word(commands).items() if word in reserved}
        self.verbs: dict[str, Verb] = {}
        for verbs in (other_games, commands, moves):
            self.verbs |= _by_word(verbs) | _by_own_word(verbs, lexicon)
        self.verbs |= firm
        self.moves = moves
        self.lexicon, self._own = lexicon, _by_own_word([*commands, *other_games], lexicon)
        usable = [verb for verb in commands if self.verbs[verb.name] is verb]
        self.terms = Terms(moves, usable, named, lexicon, game)
        """The second reader's terms. `named` pairs words with the game or setting they name."""
        self.reserved = frozenset(firm) | frozenset(_by_word(moves))

    def reader(self, text: str) -> Reader:
        return Reader(text, self.lexicon)

    def first_verb(self, text: str) -> Verb | None:
        return self.verb(Reader(text).word())

    def verb(self, word: str) -> Verb | None:
        """Finds a verb typed in any script, but does not take the Russian word "но" for "no"."""
        lexicon = self.lexicon
        is_taken = not word.isascii() and lexicon.knows(lexicon.word(word))
        return (
            None
            if is_taken and lower_ascii(word) not in self._own
            else self.verbs.get(lower_ascii(word))
        )

    def parse(
        self, reader: Reader, names: Names, draft: Move | None = None, bare: Sequence[Verb] = ()
    ) -> Move:
        """Read one command: a verb, or else more of `draft`, or the arguments of a `bare` verb.

        The move may be unfinished. After a failure, the reader's position is undefined.
        """
        start, word = reader.at, lower_ascii(reader.peek())
        by_word = verb() if (verb := self.verb(reader.peek())) else None
        tries = [draft, *(verb() for verb in bare)]
        if by_word:
            is_a_players = word not in self.reserved and word in map(lower_ascii, names)
            tries = [*tries, by_word] if is_a_players else [by_word, draft]
        problems: dict[Move, Unreadable] = {}
        for beginning in filter(None, tries):
            reader.at = start
            if beginning is by_word:
                reader.word()
            try:
                move = beginning.read_on(reader, names)
            except Unreadable as problem:
                if beginning is by_word or beginning is draft or isinstance(problem, HalfACard):
                    problems[beginning] = problem
            else:
                if beginning is by_word or move != beginning:
                    return move
        raise next(iter(problems.values()), Gibberish())

    def near_miss(self, reader: Reader, names: Names) -> Move | None:
        """Returns the move that a mistyped verb meant, unless it only fits by taking any words."""
        word = lower_ascii(reader.word())
        rest = reader.at
        spellings = [known for known in self.verbs if len(known) > 2]
        for near in get_close_matches(word, spellings, n=3, cutoff=0.74):
            reader.at = rest
            with suppress(Unreadable):
                move = self.verbs[near]().read_on(reader, names)
                if not any(isinstance(slot, RestSlot | WordsSlot) for slot, _ in move.filled()):
                    return move
        return None
