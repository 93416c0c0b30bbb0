"""The SMS alphabet, and what a text costs in it."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from anyascii import anyascii
from babel import Locale

from facedown import Span, Text, Traits, phrase

_BASIC = frozenset(
    "\n\r !\"#%&'()*+,-./0123456789:;<=>?@$_£¥¤§¡¿ÄÅÆÇÉÑÖØÜßàäåæèéìñòöøùüΓΔΘΛΞΠΣΦΨΩ"
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
)
_DOUBLE = frozenset("\f^{}\\[~]|€")
_GSM = _BASIC | _DOUBLE
_NOT_BASIC = re.compile(f"[^{re.escape(''.join(sorted(_BASIC)))}]")
_SUITS = str.maketrans("♣♧♦♢♥♡♠♤", "CCDDHHSS")
_SUIT_OF_A_CARD = re.compile(r"(?:(?<=[0-9])|(?<=\b[AJQKajqk])) ?[♣♧♦♢♥♡♠♤]")
_FACES = {
    "<3": "❤♥♡💕💖💗💙💚💛💜🧡",
    ":)": "🙂😊☺😌🤗",
    ":D": "😀😃😄😁😆",
    ":'D": "😂🤣",
    ";)": "😉😏",
    ":P": "😛😜😝😋🤪",
    ":*": "😘😗😚",
    ":(": "🙁☹😞😔😟",
    ":'(": "😢😭",
    ">:(": "😠😡",
    ":O": "😮😯😲😱",
    ":/": "😕🤔😬",
    "B)": "😎",
}
_EMOTICONS = {ord(emoji): f" {face} " for face, emojis in _FACES.items() for emoji in emojis}
LONGEST_QUOTE = 160
"""The cap on a player's words after transliteration, which can make them many times longer."""
DEFAULT_BRAND = "facedown"


def to_gsm(text: str) -> str:
    if not _NOT_BASIC.search(text):
        return text
    spelt = (char if char in _GSM else anyascii(char) for char in text.translate(_SUITS))
    return "".join(spelt).replace("`", "'")


def _cannot_be_spelt(char: str) -> bool:
    """True for a non-Latin letter or a pictograph, which transliteration to GSM-7 would ruin."""
    if char.isalpha():
        return not unicodedata.name(char, "").startswith("LATIN")
    return unicodedata.category(char) == "So" and char >= "\u2300"


def _own_words(words: str) -> str:
    """Returns a player's words in GSM-7 (emoji as emoticons), or as typed if any would be lost."""
    carded = _SUIT_OF_A_CARD.sub(lambda suit: suit[0].strip().translate(_SUITS), words)
    plain = " ".join(carded.translate(_EMOTICONS).split())
    if any(char not in _GSM and _cannot_be_spelt(char) for char in plain):
        return words
    return to_gsm(plain).replace('"', "'")[:LONGEST_QUOTE]


@cache
def _needs_its_script(language: str) -> bool:
    return any(map(_cannot_be_spelt, Locale(language or "en").display_name or ""))


def _in_its_script(text: str) -> str:
    return text if any(map(_cannot_be_spelt, text)) else to_gsm(text)


def render(line: Sequence[Span], language: str = "") -> str:
    """Renders in GSM-7, unless the reader's language or a player's words would be lost in it."""
    hosts = _in_its_script if _needs_its_script(language) else to_gsm
    shown = (span for span in line if span.kind != "flourish")
    return "".join((_own_words if span.kind == "quote" else hosts)(span.text) for span in shown)


def _utf16_widths(text: str) -> list[int]:
    """Returns the UTF-16 length of each letter with its marks, or emoji with its modifiers."""
    widths: list[int] = []
    joined = half_flag = False
    for char in text:
        is_flag = "🇦" <= char <= "🇿"
        extends = unicodedata.category(char)[0] == "M" or char == "\u200d" or "🏻" <= char <= "🏿"
        if not widths or not (extends or joined or (is_flag and half_flag)):
            widths.append(0)
        widths[-1] += 2 if char > "\uffff" else 1
        joined, half_flag = char == "\u200d", is_flag and not half_flag
    return widths


def segments(text: str) -> int:
    """Returns how many segments a text is billed as. No character is split across segments."""
    if not _NOT_BASIC.search(text):
        return 1 if len(text) <= 160 else -(-len(text) // 153)
    if _GSM.issuperset(text):
        widths, alone, each = [1 + (char in _DOUBLE) for char in text], 160, 153
    else:
        widths, alone, each = _utf16_widths(text), 70, 67
    if sum(widths) <= alone:
        return 1
    count, used = 1, 0
    for width in widths:
        if used + width > each:
            count, used = count + 1, 0
        used += width
    return count


def greeting(brand: str) -> Text:
    """Carriers require every part of this greeting, and the sentence about rates word for word."""
    return phrase(
        "{brand}: card games. Message frequency varies. Message and data rates may apply. "
        "Reply HELP for help, STOP to opt out.",
        brand=brand,
    )


def invitation(code: str, number: Text) -> Text:
    return phrase("Text {JOIN} {code} to {number}", code=code, number=number)


TRAITS = Traits(
    # The limit is two segments, since carriers deliver longer texts less reliably.
    limit=306,
    writes_first=False,
    bounces=True,
    metered=True,
    greeting=greeting(DEFAULT_BRAND),
)
