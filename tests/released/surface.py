"""What programs can depend on, by public name. Run as a module, this records a release.

A record is two files. `VERSION.pyi` is a stub, which griffe compares. `VERSION.txt` has a line,
`subject: fact`, for each thing that griffe does not compare. A fact may never be withdrawn, except
one that starts with `needs`, which may never be added to a released subject.
"""

import dis
import inspect
from enum import Enum
from importlib.metadata import version
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import griffe
from pydantic import HttpUrl, SecretStr
from typer.main import get_command

import facedown
import facedown.testing
from facedown.adapters.sms.adapter import SmsAdapter
from facedown.adapters.telegram.adapter import TelegramAdapter
from facedown.adapters.web.adapter import WebAdapter
from facedown.cli.app import app
from facedown.settings import PREFIX, Settings

RECORDS = Path(__file__).parent
PROTOCOLS = {"__enter__", "__exit__", "__getattr__"}
PUBLIC_IN_ROOM = {"open", "stack", "wait", "play_out", "restart", "code", "group", *PROTOCOLS}
HOSTS_OWN = {
    "Dealer": {"deck"},
    "Event": {"worded_for", "logged", "headline", "reveals"},
    "Host": {"follow_page", "look_up"},
    "Message": {"example", "invites_to"},
    "Move": {"own_words", "text", "wants_words"},
    "Pressed": {"command", "args", "table"},
    "Reader": {"lexicon", "next_command", "trailing"},
    "Receipt": {"is_refused", "goes_to"},
    "Said": {"table"},
    "Setting": {"heading"},
    "Slot": {"shown"},
    "Traits": {"draws_table"},
    "Verb": {"command", "synopsis"},
}
"""Members and arguments that no author needs. They are left out of the records."""


class _Unpinned:
    def __repr__(self):
        return "..."


def _is_plain(value):
    """Only these values are compared: another's repr changes when a field is added."""
    return value is None or isinstance(value, str | int | float | range) or value in ((), {})


def _exports():
    for module in (facedown, facedown.testing):
        for name in module.__all__:
            yield module.__name__, name, getattr(module, name)


def _is_public(name, cls):
    is_hosts_own = any(name in HOSTS_OWN.get(base.__name__, ()) for base in cls.__mro__)
    return not (name.startswith("_") or is_hosts_own)


def _members(cls):
    """Own and inherited, with fields and whatever `__init__` assigns."""
    names = set()
    for base in cls.__mro__:
        if base.__module__.startswith("facedown."):
            names |= {*vars(base), *inspect.get_annotations(base)}
            if inspect.isfunction(base.__init__):
                steps = dis.get_instructions(base.__init__)
                names |= {step.argval for step in steps if step.opname == "STORE_ATTR"}
    public = {name for name in names if _is_public(name, cls) or name in {"__call__", *PROTOCOLS}}
    return sorted(public & PUBLIC_IN_ROOM if cls is facedown.testing.Room else public)


def _parameters(function, cls=object):
    def bare(each):
        kept = each.default is each.empty or _is_plain(each.default)
        return each.replace(annotation=each.empty, default=each.default if kept else _Unpinned())

    every = inspect.signature(function).parameters.values()
    public = [each for each in every if _is_public(each.name, cls)]
    return inspect.Signature([bare(each) for each in public])


def _declare(name, value, cls=object):
    if inspect.isfunction(value) or inspect.ismethod(value):
        return f"def {name}{_parameters(value, cls)}: ..."
    return f"{name}: ..."


def _fields(cls):
    return getattr(cls, "__dataclass_fields__", ())


def _declare_class(name, cls):
    yield f"class {name}:"
    if issubclass(cls, tuple):
        yield f"    def __init__{_parameters(cls)}: ..."
    elif inspect.isfunction(cls.__init__) and cls.__init__.__module__ not in ("typing", "enum"):
        yield f"    {_declare('__init__', cls.__init__, cls)}"
    else:
        yield "    def __init__(self): ..."
    for member in _members(cls):
        called_by_name = member not in PROTOCOLS and member not in _fields(cls)
        yield f"    {_declare(member, getattr(cls, member, None) if called_by_name else None)}"


def stub():
    """One flat namespace. `facts` says which module exports each name."""
    lines = []
    for _, name, value in _exports():
        lines += _declare_class(name, value) if inspect.isclass(value) else [_declare(name, value)]
    return "\n".join(lines) + "\n"


def _class_facts(name, cls):
    exported = {value: each for _, each, value in _exports() if inspect.isclass(value)}
    for base in cls.__mro__[1:]:
        if base in exported or base in (Exception, tuple):
            yield name, f"subclasses {exported.get(base, base.__name__)}"
    if getattr(cls, "__parameters__", ()):
        yield name, f"is generic in {len(cls.__parameters__)}"
    if issubclass(cls, tuple):
        yield name, f"unpacks as {', '.join(cls._fields)}"
    for method in sorted(getattr(cls, "__abstractmethods__", ())):
        yield name, f"needs {method}"
    for member in _members(cls):
        value = getattr(cls, member, _Unpinned())
        if inspect.iscoroutinefunction(value):
            yield f"{name}.{member}", "is awaited"
        elif _is_plain(value) and member not in _fields(cls) and not isinstance(value, Enum):
            yield f"{name}.{member}", f"defaults to {value!r}"


def _python_facts():
    for module, name, value in _exports():
        yield module, f"exports {name}"
        if inspect.isclass(value):
            yield from _class_facts(name, value)
    for kind in get_args(facedown.Input):
        yield "Input", f"may be {kind.__name__}"
    for cls in (facedown.Button, facedown.Span):
        for kind in get_args(get_type_hints(cls)["kind"]):
            yield f"{cls.__name__}.kind", f"may be {kind}"
    # Plugins are handed these, though their classes are not exported.
    for subject, sequence in (
        ("Dealer.chairs", get_type_hints(facedown.Dealer.__init__)["chairs"]),
        ("Usage.options", get_type_hints(facedown.Usage)["options"]),
        ("Receipt.picks", get_type_hints(facedown.Receipt)["picks"]),
    ):
        for member in _members(get_args(sequence)[0]):
            yield subject, f"each has {member}"


def _program_facts():
    for name, command in get_command(app).commands.items():
        subject = f"facedown {name}"
        yield subject, "is a command"
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        for each in command.params:
            for word in (
                [f"argument {arguments.index(each) + 1}"] if each in arguments else each.opts
            ):
                takes = "nothing" if getattr(each, "is_flag", False) else "a value"
                yield subject, f"{word} takes {takes}{', many times' if each.multiple else ''}"
                if each.required:
                    yield subject, f"needs {word}"
                elif each.default is not None:
                    yield subject, f"{word} defaults to {each.default!r}"


def _setting_facts():
    adapters = (SmsAdapter, TelegramAdapter, WebAdapter)
    models = {PREFIX: Settings} | {f"{PREFIX}{a.name.upper()}_": a.settings_type for a in adapters}
    for prefix, model in models.items():
        for field, info in model.model_fields.items():
            name, default = prefix + field.upper(), info.default
            yield f"{prefix}*", f"has {name}"
            if info.is_required():
                yield f"{prefix}*", f"needs {name}"
            elif isinstance(default, SecretStr):
                yield name, f"defaults to {default.get_secret_value()}"
            elif isinstance(default, str | int | float | HttpUrl):
                yield name, f"defaults to {default}"
            if get_origin(info.annotation) is Literal:
                yield from ((name, f"may be {value}") for value in get_args(info.annotation))


def facts():
    found = [*_python_facts(), *_program_facts(), *_setting_facts()]
    return "".join(f"{subject}: {fact}\n" for subject, fact in found)


def _stub_breaks(released, current):
    old, new = (griffe.visit("api", Path("api.pyi"), code) for code in (released, current))
    for breakage in griffe.find_breaking_changes(old, new):
        name = breakage.obj.path.removeprefix("api.")
        values = (breakage.old_value, breakage.new_value)
        which = next((f"({v.name})" for v in values if isinstance(v, griffe.Parameter)), "")
        yield f"{name}{which}: {breakage.kind.value.lower()}"


def _fact_breaks(released, current):
    old, new = set(released.splitlines()), set(current.splitlines())
    subjects = {line.partition(": ")[0] for line in old}
    exported = {line.rpartition(" ")[2] for line in old if ": exports " in line}
    for line in sorted(old - new):
        if ": needs " not in line:
            yield f"no longer true: {line}"
    for line in sorted(new - old):
        if ": needs " in line and line.partition(": ")[0] in subjects | exported:
            yield f"newly true: {line}"


def breaks(release):
    """A line for each way in which a program written against `release` could now fail."""
    return [
        *_stub_breaks((RECORDS / f"{release}.pyi").read_text(), stub()),
        *_fact_breaks((RECORDS / f"{release}.txt").read_text(), facts()),
    ]


if __name__ == "__main__":
    for suffix, record in (("pyi", stub()), ("txt", facts())):
        with (RECORDS / f"{version('facedown')}.{suffix}").open("x") as file:
            file.write(record)
