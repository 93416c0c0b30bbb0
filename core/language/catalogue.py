"""A language: its gettext catalogue, its lexicon, and how it formats lists and durations."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources.abc import Traversable
from typing import Literal

from babel import Locale
from babel.dates import format_timedelta
from babel.lists import format_list
from babel.units import format_unit

from facedown.core.language.durations import in_whole_units
from facedown.core.language.lexicon import ENGLISH_WORDS, FOLDER, Lexicon


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    locale: Locale
    catalogue: NullTranslations
    lexicon: Lexicon
    is_brief: bool = False
    is_practised: bool = False
    command: str = ""
    """A platform's template for a command, with `{}` for its word. Empty means plain capitals."""
    is_tapped: bool = False
    tapped_commands: frozenset[str] = frozenset()
    """The commands that have a control on the page, where tips about typing them are dropped."""

    @cached_property
    def brief(self) -> "Language":
        """The same language, as it is written where every character costs money."""
        return replace(self, is_brief=True)

    @cached_property
    def practised(self) -> "Language":
        """The brief language, for a player who no longer needs a prompt's instructions."""
        return replace(self.brief, is_practised=True)

    @cached_property
    def for_strangers(self) -> "Language":
        """The same language with English commands, which work whatever language a chat is in."""
        return Language(self.code, self.locale, self.catalogue, ENGLISH_WORDS)

    @cache  # noqa: B019  Languages last as long as the process.
    def with_commands(self, form: str) -> "Language":
        return replace(self, command=form) if form else self

    @cache  # noqa: B019
    def for_taps(self, commands: frozenset[str]) -> "Language":
        """The same language, as it is written on the page."""
        return replace(self, is_tapped=True, tapped_commands=commands)

    def listing(self, items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
        return items[0] if len(items) == 1 else self._listing(tuple(items), style)

    @lru_cache(maxsize=4096)  # noqa: B019  Babel is slow, and the same names are listed often.
    def _listing(self, items: tuple[str, ...], style: Literal["standard", "or"]) -> str:
        return format_list(items, style, self.locale)

    @lru_cache(maxsize=1024)  # noqa: B019
    def duration(self, seconds: float) -> str:
        count, unit = in_whole_units(seconds)
        return format_unit(count, f"duration-{unit}", "narrow", locale=self.locale)

    @lru_cache(maxsize=1024)  # noqa: B019
    def rough_duration(self, seconds: int) -> str:
        # A unit is used only for two or more of it, or 100 minutes would be "2 hours".
        return format_timedelta(seconds, threshold=2, locale=self.locale)


# International English, whose lists have no comma before "and".
ENGLISH = Language("en", Locale("en", "001"), NullTranslations(), ENGLISH_WORDS)


@cache
def codes() -> list[str]:
    """Returns the codes of the host's languages, one for each `.toml` file in `languages/`."""
    names = (each.name for each in FOLDER.iterdir())
    return sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))


@cache
def name_of(code: str, written_in: str = "") -> str:
    """Returns a language's name, by default as its own speakers write it."""
    return str(Locale(written_in or code).languages[code])


def known_language(tag: str) -> str:
    """Returns the host's language for a tag like `pt-BR`, or an empty string if it has none."""
    code = re.split("[^a-z]", tag[:20].strip().lower())[0]
    return code if code in codes() else ""


@cache
def load(code: str, *folders: Traversable) -> Language:
    """Loads a language, with the words and translations that these plugins' folders add."""
    words, catalogues = (
        [file for folder in (FOLDER, *folders) if (file := folder / f"{code}.{kind}").is_file()]
        for kind in ("toml", "mo")
    )
    if code == ENGLISH.code and len(words) == 1 and not catalogues:
        return ENGLISH
    catalogue = NullTranslations()
    for file in catalogues:
        catalogue.add_fallback(GNUTranslations(io.BytesIO(file.read_bytes())))
    locale = ENGLISH.locale if code == ENGLISH.code else Locale(code)
    return Language(code, locale, catalogue, Lexicon(*words))


@dataclass(frozen=True)
class Languages:
    """One host's languages by code, each loaded on first use. An unknown code gets the default."""

    default: str = ENGLISH.code
    folders: list[Traversable] = field(default_factory=list)
    """The folders that hold the plugins' language files."""

    def __getitem__(self, code: str) -> Language:
        return load(code if code in codes() else self.default, *self.folders)  # type: ignore[arg-type]
