"""Every sentence in the source is a phrase that a translator can work with."""

import ast
import re

import pytest

from facedown.core.language.marks import FORGOTTEN
from facedown.core.session.commands.menu import RESERVED
from facedown.core.session.records.names import COMPUTERS, NAMELESS, NAMELESS_WATCHER
from facedown.core.session.service import vocabularies
from facedown.plugins.loading import Plugins
from tests.needs import ROOT
from tests.wording.catalogues import HOSTS, KEYWORDS, SOURCES, phrases

GAMES = Plugins().games()
COMMANDS = {word.upper() for word in vocabularies(GAMES)[None].verbs}
PROPER_NAMES = {
    *COMPUTERS,
    FORGOTTEN,
    NAMELESS,
    NAMELESS_WATCHER,
    *(game.title for game in GAMES.values()),
}
BLANK = re.compile(r"\{[^}]*\}")
SENTENCE = re.compile(r"^[A-Z][a-z']{2,}\b|[a-z]{2}[.!?]$")


def calls(tree):
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in found if getattr(call.func, "id", None) in KEYWORDS]


def test_a_phrase_is_spelt_out_and_given_a_value_for_each_blank():
    for path in SOURCES[HOSTS]:
        for call in calls(ast.parse(path.read_text())):
            where, given = f"{path.name}:{call.lineno}", {each.arg for each in call.keywords}
            assert all(isinstance(each, ast.Constant) for each in call.args), where
            text = "".join(each.value for each in call.args)
            blanks = {blank[1:-1].partition(":")[0] for blank in BLANK.findall(text)} - COMMANDS
            # `Refusal.about` fills in the word, and a count may only choose the plural.
            assert None in given or blanks ^ given <= {"word", "count"} - (blanks & {"count"}), (
                where
            )


def test_a_command_in_a_phrase_is_a_blank():
    # An answer, a value for MYINSULT, and a carrier's keyword.
    meant_otherwise = {"OK", "NAME", "HELP"}
    for template in filter(None, (message.id for message in phrases(HOSTS))):
        # In a group, an ending would become part of the bot's name.
        assert not re.search(r"\{[A-Z]+\}\w", str(template)), template
        words = BLANK.sub("", str(template)).replace("ABIDE BY THE RULES", "")
        if not words.isupper():
            assert not set(re.findall(r"\b[A-Z]{2,}\b", words)) & COMMANDS - meant_otherwise, (
                template
            )


def _not_for_players(tree):
    """Docstrings, annotations, assertions, and errors other than refusals."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.returns:
            yield from ast.walk(node.returns)
        if isinstance(node, ast.AnnAssign):
            yield node.annotation
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        is_bug = isinstance(node, ast.Raise) and "Error(" in ast.unparse(node)
        if is_docstring or is_bug or isinstance(node, ast.Assert | ast.Subscript):
            yield from ast.walk(node)


@pytest.mark.parametrize("folder", ["session", "language", *(f"games/{name}" for name in GAMES)])
def test_no_sentence_stands_outside_a_phrase(folder):
    # The names of time zones and of date formats are not wording.
    for path in (p for p in (ROOT / "core" / folder).rglob("*.py") if p.name != "zones.py"):
        tree = ast.parse(path.read_text())
        known = {*_not_for_players(tree), *(each for call in calls(tree) for each in call.args)}
        texts = {n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and n not in known}
        sentences = {text for text in texts if isinstance(text, str) and SENTENCE.search(text)}
        assert sentences <= PROPER_NAMES, path.name


def test_every_reserved_word_is_a_command():
    assert {word.upper() for word in RESERVED} <= COMMANDS
