"""What stays the same from one input to the next."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from facedown.core.games.dealer import Stacks
from facedown.core.games.match import AnyGame
from facedown.core.language.catalogue import Language, Languages
from facedown.core.language.lexicon import ENGLISH_WORDS, Lexicon
from facedown.core.language.parsing import Vocabulary
from facedown.core.language.phrases import Text
from facedown.core.session.platforms import Traits
from facedown.core.session.records.chat import Chat, Reach
from facedown.core.session.records.hours import NO_NIGHT, USUAL_NIGHT, Hours

_UNKNOWN = Traits()


@dataclass(frozen=True)
class Setup:
    games: Mapping[str, AnyGame]
    vocabularies: Callable[[Lexicon], Mapping[str | None, Vocabulary]]
    """For a language, each game's vocabulary, and under None the one for no table."""
    traits: Mapping[str, Traits]
    invitations: Callable[[str], Mapping[str, Text]]
    """For a table's code, how to join it on each platform."""
    group_command: Callable[[str], str]
    """For a platform, the form that a command takes in its groups."""
    zones: Callable[[str, str], Sequence[str]]
    """For a platform and an address, the time zones that it may be in."""
    languages: Languages
    pacing_enabled: bool
    random: Random
    stacks: Stacks

    def traits_of(self, platform: str) -> Traits:
        """A platform that has been turned off may still have seats, so it gets default traits."""
        return self.traits.get(platform, _UNKNOWN)

    def language_of(self, chat: Chat | None) -> Language:
        return self.languages[chat.profile.language if chat else ""]

    def can_play(self, person: Chat, *, grouped: bool) -> bool:
        """True if the person can be shown their cards: in private, or on a panel in their group."""
        has_panel = grouped and self.traits_of(person.platform).panels
        return not person.shut_out and (person.reach is Reach.OPEN or has_panel)

    def hours_of(self, chat: Chat) -> Hours:
        """Returns a chat's hours. Quiet hours are the default only if its address shows a zone."""
        profile = chat.profile
        given = self.zones(chat.platform, chat.address) if chat.address else ()
        night = profile.night or (USUAL_NIGHT if given else NO_NIGHT)
        return Hours(
            profile.zones or given, night if self.pacing_enabled else NO_NIGHT, profile.awake
        )

    @property
    def has_page(self) -> bool:
        return any(traits.draws_table for traits in self.traits.values())

    @cached_property
    def host_commands(self) -> frozenset[str]:
        """The names of the host's own commands, less any that a game has taken for a move."""
        moves = {verb.name for game in self.games.values() for verb in game.verbs}
        return frozenset(self.vocabularies(ENGLISH_WORDS)[None].verbs.keys() - moves)

    @property
    def reserved(self) -> frozenset[str]:
        """The words that no player may be called."""
        vocabularies = self.vocabularies(ENGLISH_WORDS).values()
        return frozenset().union(*(each.reserved for each in vocabularies))
