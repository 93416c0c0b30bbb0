"""`facedown setup`."""

import asyncio
import os
import re
import shutil
import sys
from contextlib import closing
from getpass import getpass

import segno
from pydantic import ValidationError

from facedown.cli.doctor import examine
from facedown.cli.routes import COUNTRIES, Question, Route, routes
from facedown.problem import Problem
from facedown.program import dot_env
from facedown.program.assembly import Assembly
from facedown.program.settings import DOT_ENV, PREFIX, Environment, reason_for
from facedown.storage.store import SqlStore

_UNCHANGED = f"{DOT_ENV} has not been changed"


def _ask(question: str, *, is_secret: bool = False) -> str:
    try:
        return (getpass if is_secret and sys.stdin.isatty() else input)(f"{question}: ").strip()
    except EOFError:
        print()
        raise Problem(f"no answer came, so {_UNCHANGED}. With no terminal, see --help") from None


def _chosen(offered: dict[str, Route], names: list[str]) -> list[Route]:
    """Each of `names` is a route's name, or its number in the list."""
    known = {**offered, **{str(n): route for n, route in enumerate(offered.values(), 1)}}
    words = [word for each in names for word in re.findall(r"\w+", each.lower()) if word != "and"]
    if not words or not set(words) <= known.keys():
        raise Problem(f"choose among {', '.join(offered)}")
    if {offered["android"].title, offered["twilio"].title} <= {known[w].title for w in words}:
        raise Problem("choose android or twilio, since texts can go only one way")
    return [route for route in offered.values() if any(known[word] is route for word in words)]


def _ask_for_routes(offered: dict[str, Route]) -> list[Route]:
    print("How will people play?")
    for number, (name, route) in enumerate(offered.items(), 1):
        print(f"  {number}. {name:<9} {route.title}")
    while True:
        answer = _ask("One or more numbers")
        try:
            return _chosen(offered, [answer])
        except Problem as problem:
            print(f"Please {problem}.")


def _answer(question: Question, so_far: str) -> str:
    kept = " [Enter keeps it]" if question.is_secret else f" [{so_far}]"
    while True:
        answer = _ask(question.text + (kept if so_far else ""), is_secret=question.is_secret)
        if not answer and (so_far or question.is_optional):
            return so_far
        try:
            if answer:
                question.kind.validate_python(answer)
                return answer
        except ValidationError as invalid:
            print(f"That won't do: {reason_for(invalid)}.")


def _check(platform: str, changes: dict[str, str]) -> str | None:
    """Returns the adapter's `first_step` if the answers work. The real database is not touched."""
    try:
        assembly = Assembly(Environment.load(changes=changes), only=platform)
        with closing(SqlStore()) as store:
            adapter = assembly.runtime(store).adapters.get(platform)
            if not adapter:
                raise Problem(f"it failed to load: {assembly.plugins.broken.get(platform)}")
            return asyncio.run(examine(adapter))
    except Problem as problem:
        print(f"FAIL  {platform}: {problem}")
        return None


def _configure(route: Route, changes: dict[str, str], *, asks: bool, force: bool) -> str | None:
    """Adds the route's answers to `changes`, and returns its first step if they work."""
    changes |= {f"{PREFIX}{route.platform.upper()}": "on", **route.fixed, **changes}
    questions = [each for each in route.questions if each.variable not in changes]
    while True:
        known = Environment.load(changes=changes)
        for each in questions:
            if asks:
                changes[each.variable] = _answer(each, known.value(each.variable))
            elif not (known.value(each.variable) or each.is_optional):
                name = each.variable.removeprefix(PREFIX)
                raise Problem(f"add --set {name}=... ({each.text}). {_UNCHANGED}")
        if (step := _check(route.platform, changes)) or force:
            return step
        if not asks:
            raise Problem(f"a check has failed, so {_UNCHANGED}. --force writes it anyway")
        if _ask("Enter to answer again, or KEEP to go on with these").lower() == "keep":
            return None
        questions = route.questions


def _given(answers: list[str], countries: str) -> dict[str, str]:
    given = {COUNTRIES.variable: countries} if countries else {}
    for name, equals, value in (each.partition("=") for each in answers):
        if not equals:
            raise Problem("write each --set as NAME=value")
        given[PREFIX + name.strip().upper().removeprefix(PREFIX)] = value.strip()
    return given


def _show_first_step(step: str) -> None:
    print(f"\n{step}")
    if link := re.search(r"https?://\S+", step):
        segno.make_qr(link[0]).terminal(compact=True, border=2)


def setup(names: list[str], answers: list[str], countries: str, *, force: bool) -> None:
    offered, changes = routes(), _given(answers, countries)
    given = set(changes)
    chosen = _chosen(offered, names) if names else _ask_for_routes(offered)
    steps = []
    for route in chosen:
        print(f"\n{route.title}")
        steps.append(_configure(route, changes, asks=not names or sys.stdin.isatty(), force=force))
    if all(steps):
        with closing(SqlStore()) as store:
            (assembly := Assembly(Environment.load(changes=changes))).runtime(store)
        if mistyped := [each for each in assembly.warnings if each.partition(" ")[0] in given]:
            raise Problem(f"{mistyped[0]}. {_UNCHANGED}")
    dot_env.update(DOT_ENV, changes)
    print(f"\nWrote {DOT_ENV}, which only you can read.")
    for name in sorted(
        name for name in changes if os.environ.get(name, changes[name]) != changes[name]
    ):
        print(f"Your shell sets {name}, which overrides it. Unset that.")
    # The README's steps do not put the program on the PATH.
    is_off_path = sys.argv[0].endswith("facedown") and not shutil.which("facedown")
    program = os.path.relpath(sys.argv[0]) if is_off_path else "facedown"
    if not all(steps):
        print(f"Mend what has failed, and check it with `{program} doctor`.")
    print(f"Start the host with `{program} serve`" + (", and then:" if any(steps) else "."))
    for step in filter(None, steps):
        _show_first_step(step)
