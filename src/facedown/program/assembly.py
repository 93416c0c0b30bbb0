"""From settings and plugins to a host that is ready to run."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from ipaddress import ip_address

import ifaddr

from facedown.core.host.adapter import Misconfigured
from facedown.core.host.logs import describe
from facedown.core.host.runtime import Runtime
from facedown.plugins.loading import AdapterType, Plugins
from facedown.problem import Problem
from facedown.program.settings import Environment, Settings
from facedown.storage.store import SqlStore


def network_address() -> str | None:
    """Returns this machine's address on its local network, read from its interfaces."""
    addresses = [
        ip_address(ip.ip)
        for each in ifaddr.get_adapters()
        for ip in each.ips
        if isinstance(ip.ip, str)
    ]
    local = [a for a in addresses if a.is_private and not a.is_loopback and not a.is_link_local]
    # Container bridges are usually in 172.16/12, where phones are not.
    return str(min(local, key=lambda address: str(address).startswith("172."))) if local else None


def switched_on(plugins: Plugins, environment: Environment) -> dict[str, AdapterType]:
    """Returns the configured adapters, or the web adapter if there are none and it is not off."""
    adapters = plugins.adapters(environment.configures)
    if adapters or environment.switch("web") is False:
        return adapters
    return plugins.adapters(lambda name: name == "web")


class Assembly:
    """Reads and checks every setting, and opens nothing."""

    def __init__(self, environment: Environment, only: str = "") -> None:
        """With `only`, every other platform is left out, and so is the operator."""
        self.settings = environment.read(Settings)
        self._operator = None if only else self.settings.operator
        self.plugins = Plugins()
        self.games = self.plugins.games()
        adapters = switched_on(self.plugins, environment)
        self.adapters = {
            adapter: environment.read(adapter.settings_type, name)
            for name, adapter in adapters.items()
            if only in ("", name)
        }
        self.warnings = list(environment.strays(self._every_setting))

    @staticmethod
    def _every_setting() -> Iterator[str]:
        """Yields the settings of every adapter, on or off. This is slow, as it imports them all."""
        for name, adapter in Plugins().adapters(lambda _: True).items():
            yield from (f"{name}_{field}" for field in adapter.settings_type.model_fields)

    def public_url(self, port: int | None = None) -> str:
        settings, host = self.settings, self.settings.host
        if settings.public_url:
            return str(settings.public_url).rstrip("/")
        if host in ("0.0.0.0", "::"):
            host = network_address() or "localhost"
        return f"http://{f'[{host}]' if ':' in host else host}:{port or settings.port}"

    def runtime(self, store: SqlStore, port: int | None = None) -> Runtime:
        runtime = Runtime(
            store,
            self.games.values(),
            public_url=self.public_url(port),
            pacing_enabled=self.settings.pacing,
            language=self.settings.language,
            thread=ThreadPoolExecutor(1, "writer"),
        )
        for adapter, settings in self.adapters.items():
            try:
                built = runtime.add(adapter.name, partial(adapter, settings))
            except Misconfigured as error:
                raise Problem(str(error)) from None
            except Exception as error:
                self.plugins.broken[adapter.name] = describe(error)
                continue
            if built.live and not self.settings.pacing:
                raise Problem(
                    f"FACEDOWN_PACING=off is for stand-ins, and {adapter.name} is the real API"
                )
        runtime.broken_plugins = self.plugins.broken
        if operator := self._operator:
            if not (chosen := runtime.adapters.get(operator[0])) or chosen.traits.pulled:
                raise Problem(
                    f"FACEDOWN_OPERATOR is on {operator[0]}, which is off or cannot send alerts. "
                    "Give a number like +15551234567 or an id like telegram:12345"
                )
            runtime.alert(*operator)
        return runtime
