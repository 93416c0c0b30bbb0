"""Each language's files are whole, and agree with the source and with each other."""

from collections import Counter
from functools import cache
from gettext import GNUTranslations

import pytest

from facedown.core.language.catalogue import load
from facedown.core.language.checking import mistakes
from facedown.core.language.lexicon import Role, lower_ascii
from facedown.core.session.service import vocabularies
from facedown.plugins.loading import Plugins
from tests.wording.catalogues import HOSTS, SOURCES, TRANSLATED, phrases, read

GAMES = Plugins().games()
ENGLISH_VERBS = vocabularies(GAMES)[None].verbs
CARRIERS = {"stop", "stopall", "start", "unstop", "cancel", "end", "quit", "revoke", "help", "info"}
every_language = pytest.mark.parametrize("code", TRANSLATED)
in_source = cache(phrases)


def forms(message):
    return [message.string] if isinstance(message.string, str) else list(message.string)


@every_language
@pytest.mark.parametrize("folder", SOURCES, ids=lambda folder: folder.parent.name)
def test_every_phrase_is_translated_and_compiled(folder, code):
    catalogue = read(folder / f"{code}.po")
    assert {each.id for each in catalogue} == {each.id for each in in_source(folder)}
    with (folder / f"{code}.mo").open("rb") as file:
        compiled = GNUTranslations(file)
    for message in filter(lambda each: each.id, catalogue):
        assert all(forms(message)), message.id
        if message.pluralizable:
            shown = {compiled.ngettext(*message.id, count) for count in range(30)}
            assert shown == set(forms(message))
        else:
            assert compiled.gettext(message.id) == message.string
            assert ("OK" in message.id.split()) <= ("OK" in message.string), message.id


@pytest.mark.parametrize("folder", SOURCES, ids=lambda folder: folder.parent.name)
def test_every_translation_has_the_blanks_of_its_phrase(folder):
    assert list(mistakes(folder)) == []


@every_language
def test_no_two_insults_or_compliments_are_the_same(code):
    remarks = [
        message.string
        for message in read(HOSTS / f"{code}.po")
        if any(path.endswith(("insults.py", "remarks.py")) for path, _ in message.locations)
    ]
    assert len(set(remarks)) == len(remarks) == 136


@every_language
def test_a_word_that_is_shown_reads_back_and_takes_no_english_command(code):
    lexicon = load(code).lexicon
    for name, vocabulary in vocabularies(GAMES, lexicon).items():
        for word, verb in vocabularies(GAMES)[name].verbs.items():
            if word == verb.name:
                assert vocabulary.verbs[word] is verb
                assert vocabulary.first_verb(lexicon.commands.get(word, [word])[0]) is verb
    assert {verb.name for verb in ENGLISH_VERBS.values() if verb.listed} - {"facedown"} <= {
        *lexicon.commands
    }
    assert not CARRIERS & {lower_ascii(words[0]) for words in lexicon.commands.values()} - {
        "help",
        "info",
    }
    shown = Counter(
        lexicon.word(words[0]) for name, words in lexicon.values.items() if name != "de"
    )
    assert max(shown.values()) == 1, shown.most_common(3)


@every_language
def test_its_words_cover_every_card_and_every_role(code):
    lexicon = load(code).lexicon
    assert set(lexicon.ranks.values()) == set(range(2, 15))
    assert set(lexicon.suits.values()) >= {"C", "D", "H", "S", "DH", "CS"}
    assert {name for name, _ in lexicon._table("roles")} == set(Role)
