"""`play`, `script` and `simulate`."""

import json
import subprocess
import sys
from functools import partial

import pytest
from facedown_potluck import Potluck

from facedown import DECK
from facedown.cli.script import run_script
from facedown.problem import Problem
from facedown.testing import Room
from tests.needs import ROOT
from tests.standins.program import run


def test_play_reads_plain_lines_from_a_pipe():
    moves = "".join(f"rule any\n{card}\npass\n" for card in DECK * 2)
    done = run("play", "abide", "--bots", 1, "--seed", 3, input=moves)
    assert done.returncode == 0
    assert "Hand: " in done.stdout and "Game over" in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play snap", "choose abide"),
        ("play shoes --bots 2", "exactly 4"),
        ("script nowhere.txt", "cannot read"),
        ("simulate abide --set laps=soon", "won't do for laps"),
        ("simulate abide --seats smart,wise", "not 'wise'"),
        ("restore nowhere.db", "cannot restore from nowhere.db"),
        ("tables", "there is no database"),
    ],
)
@pytest.mark.slow
def test_a_bad_argument_gets_one_line(tmp_path, arguments, cause):
    done = run(*arguments.split(), folder=tmp_path)
    assert done.returncode == 1
    assert cause in done.stderr and done.stderr.count("\n") == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("game", ["abide", "shoes"])
def test_golden_transcript(tmp_path, capsys, game):
    """A transcript without its `name<` lines is the script that makes it."""
    golden = (ROOT / "docs" / "transcripts" / f"{game}.txt").read_text()
    script = [line for line in golden.splitlines() if not line.partition(" ")[0].endswith("<")]
    (tmp_path / "script").write_text("\r\n".join(script), "utf-8-sig")
    run_script(tmp_path / "script")
    assert capsys.readouterr().out == golden
    assert "Game over" in golden


@pytest.mark.parametrize(
    "line", ["! deck 7H 1X", "! deck 7H 7h 7h", "! wait soon", "! seed x", "! nap", "hello"]
)
def test_a_bad_script_line_is_named_before_anything_runs(tmp_path, capsys, line):
    (tmp_path / "script").write_text(f"ann> new abide\n\n{line}\n")
    with pytest.raises(Problem, match="line 3"):
        run_script(tmp_path / "script")
    assert capsys.readouterr().out == ""


def test_a_script_runs_in_a_terminal_that_has_only_ascii(tmp_path, monkeypatch):
    (tmp_path / "script").write_text("ann> name Zoë", "utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "You're Zo? from now on" in run("script", tmp_path / "script").stdout


@pytest.mark.slow
def test_simulate_compares_settings_repeatably(tmp_path):
    arguments = ["simulate", "abide", "--games", 10, "--seats", "random,random", "--json"]
    arguments += ["--set", "laps=1,2", "--report", tmp_path / "report.html"]
    printed = run(*arguments).stdout
    findings = json.loads(printed)
    assert (findings["games"], findings["median_decisions"]) == (10, 4)
    assert findings["compared"][0]["median_decisions"] == 6
    assert len(findings["wins"]) == 2 and sum(findings["wins"]) >= 10
    assert findings["sms"]["segments"] >= findings["sms"]["texts"] > 0
    assert run(*arguments).stdout == printed
    page = (tmp_path / "report.html").read_text()
    assert page.count("<svg") == 4 and "http" not in page


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("facedown.cli.app", "pydantic"),
        ("facedown.cli.app", "charset_normalizer"),
        ("facedown.cli.play", "aiohttp"),
        ("facedown.cli.serve", "twilio"),
    ],
)
def test_a_command_imports_only_what_it_needs(module, unwanted):
    code = f"import sys, {module}; print({unwanted!r} in sys.modules, 'telegram' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False False\n"


def test_a_script_stacks_a_games_own_cards(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("facedown.cli.script.Room", partial(Room, [Potluck()]))
    (tmp_path / "script").write_text("! deck Soup, Soup, Soup\nann> new potluck; bot; deal")
    run_script(tmp_path / "script")
    assert "Soup Soup Soup" in capsys.readouterr().out.replace(",", "")
