"""A cursor over one line of input, which skips punctuation, emoji and a trailing "please"."""

import re
import unicodedata
from collections.abc import Collection

from facedown.core.language.lexicon import ENGLISH_WORDS, LETTER, Lexicon, lower_ascii

SUIT_SIGNS = {
    "C": "♣♧☘🍀",
    "D": "♦♢◆🔶🔷💎",
    "H": "♥♡❤❣💓💖💗💕💙💚💛💜🖤🤍🧡",
    "S": "♠♤",
}
BETWEEN_COMMANDS = re.compile("[;\n]")
_DIGIT = re.compile(r"\d")
_GAP = re.compile(rf"[^{LETTER};{''.join(SUIT_SIGNS.values())}]*")
_WORD = re.compile(rf"[{LETTER}]+(?:'[a-z]+)?", re.IGNORECASE)
_CHUNK = re.compile(r"[\s=:]*([^\s;]+?)[.,!?]*(?=[\s;]|$)")


def with_plain_digits(text: str) -> str:
    """Converts the digits of every script to 0 to 9. Each character keeps its position."""
    return text if text.isascii() else _DIGIT.sub(lambda d: str(unicodedata.decimal(d[0])), text)


class Reader:
    """A `line` of input, of which everything before `at` has been read."""

    def __init__(self, line: str, _lexicon: Lexicon = ENGLISH_WORDS) -> None:
        self.line, self._as_typed = with_plain_digits(line), line
        self.at, self.lexicon = 0, _lexicon

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Step over `pattern` if it comes next, perhaps after punctuation."""
        gap = _GAP.match(self.line, self.at)
        found = pattern.match(self.line, gap.end() if gap else self.at)
        if found:
            self.at = found.end()
        return found

    def word(self) -> str:
        """Step over the next word and return it. It is empty at the end of the command."""
        found = self.take(_WORD)
        return found[0] if found else ""

    def peek(self) -> str:
        """The next word, left unread."""
        start, word = self.at, self.word()
        self.at = start
        return word

    def skip(self, words: frozenset[str], *, _but: Collection[str] = ()) -> None:
        """Step over any of these lower-case English words that come next, or their translations."""
        while (word := self.peek()).lower() in words or self._stands_for(word, words):
            if lower_ascii(word) in map(lower_ascii, _but):
                return
            self.word()

    def _stands_for(self, word: str, words: frozenset[str]) -> bool:
        """True if `word` translates one of `words`. A capital or final Spanish "a" is an Ace."""
        if word.isupper() or self.lexicon.english(word) not in words:
            return False
        return not self.lexicon.command_end.match(
            self.line, self.line.find(word, self.at) + len(word)
        )

    def chunk(self) -> str:
        """Read up to the next space, for values in which a sign or a point matters."""
        found = _CHUNK.match(self.line, self.at)
        if not found:
            return ""
        self.at = found.end()
        return found[1]

    def rest(self) -> str:
        rest, self.at = self._as_typed[self.at :], len(self.line)
        return rest

    @property
    def at_end(self) -> bool:
        """True if only punctuation, emoji or words like "please" are left of this command."""
        return bool(self.lexicon.command_end.match(self.line, self.at))

    @property
    def trailing(self) -> str:
        """What is left of this command, unread."""
        return self.line[self.at :].partition(";")[0]

    def next_command(self) -> bool:
        """Move past the end of this command. False if no other follows on the line."""
        while self.at < len(self.line) and (
            end := self.lexicon.command_end.match(self.line, self.at)
        ):
            self.at = end.end()
        return self.at < len(self.line)
