"""What a reader is told about languages."""

from facedown.core.language.catalogue import ENGLISH, codes, name_of
from facedown.core.language.phrases import Text, briefly, phrase
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.records.chat import Chat, Source


def others(to: Recipient) -> Text:
    """For someone who may not be able to read the rest."""
    rest = [code for code in codes() if code != to.language.code]
    return briefly(f"LANG: {', '.join(map(name_of, rest))}", f"LANG {'/'.join(rest)}")


def way_out(to: Recipient, person: Chat) -> Text:
    """At a first table, for someone who has been given a language that they did not ask for."""
    profile = person.profile
    is_given = len(profile.tables) == 1 and profile.language_from < Source.PLATFORM
    return others(to) if is_given and to.language.code != ENGLISH.code else ""


def card_letters(to: Recipient) -> Text:
    """Cards keep their English codes, which need explaining where they are not drawn."""
    if to.language.code == ENGLISH.code or to.traits.buttons:
        return ""
    return phrase("C is clubs, D diamonds, H hearts, S spades; J jack, Q queen, K king, A ace.")
