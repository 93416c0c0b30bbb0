"""Finds games and adapters. A broken plugin is reported, and does not stop the others."""

import re
from collections.abc import Callable, Iterable
from importlib.metadata import entry_points
from typing import Any

import pluggy

from facedown.core.games.game import Game
from facedown.core.games.match import AnyGame
from facedown.core.host.adapter import Adapter
from facedown.core.language.checking import mistakes
from facedown.plugins.clashes import clashes
from facedown.problem import Problem

hookspec = pluggy.HookspecMarker("facedown")
NAME = re.compile("[a-z][a-z0-9]{0,15}")
BUILT_IN = "facedown"
AdapterType = type[Adapter[Any]]


class Hooks:
    @hookspec
    def facedown_games(self) -> Iterable[AnyGame]:
        """Return instances of `Game`."""
        raise NotImplementedError

    @hookspec
    def facedown_adapters(self, wanted: Callable[[str], bool]) -> Iterable[AdapterType]:
        """Return subclasses of `Adapter`.

        A hook may take `wanted`, to put off a slow import until `wanted(name)` is true.
        """
        raise NotImplementedError


def _check_name_and_languages(provided: AnyGame | AdapterType) -> None:
    if not NAME.fullmatch(provided.name):
        raise ValueError(f"the name {provided.name!r} is not one word of small letters and digits")
    if provided.languages and (mistake := next(mistakes(provided.languages), None)):
        raise ValueError(mistake)


def check_loadable(game: Any) -> None:
    if not isinstance(game, Game):
        raise TypeError("facedown_games must return instances of facedown.Game")
    for required in ("title", "blurb", "primer", "seats", "verbs", "state_type"):
        getattr(game, required)
    _check_name_and_languages(game)
    # `clashes` reads every verb and setting, so a malformed one fails here.
    list(clashes(game))


def _check_adapter(adapter: Any) -> None:
    if not (isinstance(adapter, type) and issubclass(adapter, Adapter)):
        raise TypeError("facedown_adapters must return subclasses of facedown.Adapter")
    adapter.settings_type  # noqa: B018
    _check_name_and_languages(adapter)


class Plugins:
    def __init__(self) -> None:
        self.broken: dict[str, str] = {}
        """The error of each plugin that cannot be used, by the plugin's name."""
        self.warnings: list[str] = []
        """The name clashes of games that loaded all the same."""
        self._sources: dict[int, str] = {}
        self._manager = pluggy.PluginManager("facedown")
        self._manager.add_hookspecs(Hooks)
        # The built-ins come first, so that they lead every list and a plugin can replace one.
        for entry in sorted(
            entry_points(group="facedown"), key=lambda e: not e.value.startswith("facedown.")
        ):
            name = f"{entry.dist.name if entry.dist else entry.value}:{entry.name}"
            try:
                self._manager.register(entry.load(), name)
            except (Exception, SystemExit) as error:
                self._break(name, error)

    def source_of(self, provided: object) -> str:
        """Returns the name of the package that a game or an adapter came from."""
        # Sources are keyed by `id`, since a game that is a dataclass cannot be hashed.
        return self._sources[id(provided)]

    def _break(self, name: str, error: BaseException) -> None:
        self.broken[name] = f"{type(error).__name__}: {error}".splitlines()[0]

    def _collect(
        self, hook: pluggy.HookCaller, check: Callable[[Any], None], **given: Any
    ) -> dict[str, Any]:
        found: dict[str, Any] = {}
        # Call the hooks one at a time, since pluggy's own call would stop at the first that raises.
        for plugin in hook.get_hookimpls():
            try:
                offered: Any = plugin.function(*(given[name] for name in plugin.argnames))
                for each in offered or ():
                    check(each)
                    if each.name in found and self.source_of(found[each.name]) != BUILT_IN:
                        raise ValueError(f"the name {each.name!r} is taken")
                    found[each.name] = each
                    self._sources[id(each)] = plugin.plugin_name.partition(":")[0]
            except Problem:
                raise  # `wanted` raised this, so the mistake is the operator's, not the plugin's.
            except (Exception, SystemExit) as error:
                self._break(plugin.plugin_name, error)
        return found

    def games(self) -> dict[str, AnyGame]:
        games = self._collect(self._manager.hook.facedown_games, check_loadable)
        self.warnings = [clash for game in games.values() for clash in clashes(game)]
        return games

    def adapters(self, wanted: Callable[[str], bool]) -> dict[str, AdapterType]:
        found = self._collect(self._manager.hook.facedown_adapters, _check_adapter, wanted=wanted)
        return {name: adapter for name, adapter in found.items() if wanted(name)}
