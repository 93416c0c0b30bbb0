"""The HTTP server: the adapters' routes, health and metrics."""

import hmac
import logging
import socket
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from facedown.core.host.logs import describe, log
from facedown.core.host.runtime import Runtime

_COUNTERS = {
    "inputs": "Messages, presses and reports taken in.",
    "sends": "Attempts to send a message.",
    "cost": "What was sent, in each platform's units: segments for SMS.",
    "bounces": "Messages reported as failed after they were sent.",
    "restarts": "Times that an adapter stopped with an error.",
}
_DOWN = {"database": "unavailable"}
"""Replaces a database problem's text, since /healthz is public. The log has the driver's error."""


class _Readings(Collector):
    def __init__(self, runtime: Runtime, problems: Mapping[str, str]) -> None:
        self._counts, self._problems = runtime.counts, problems

    def collect(self) -> Iterator[Metric]:
        for name, text in _COUNTERS.items():
            family = CounterMetricFamily(f"facedown_{name}", text, labels=["platform", "outcome"])
            for (metric, *labels), count in self._counts.items():
                if metric == name:
                    family.add_metric(labels, count)
            yield family
        problems = GaugeMetricFamily("facedown_problem", "What health reports.", labels=["source"])
        for source in self._problems:
            problems.add_metric([source], 1)
        yield problems


class _Operations:
    def __init__(self, runtime: Runtime, token: str | None) -> None:
        self._runtime, self._token = runtime, token

    async def _problems(self) -> dict[str, str]:
        problems = await self._runtime.problems()
        return _DOWN if "database" in problems else problems

    async def health(self, request: web.Request) -> web.Response:
        problems = await self._problems()
        status = "down" if "database" in problems else "degraded" if problems else "ok"
        body = {"status": status, "problems": problems}
        return web.json_response(body, status=503 if status == "down" else 200)

    async def metrics(self, request: web.Request) -> web.Response:
        if not self._token:
            raise web.HTTPNotFound
        given = request.headers.get("Authorization", "").encode(errors="replace")
        if not hmac.compare_digest(given, f"Bearer {self._token}".encode()):
            raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "Bearer"})
        registry = CollectorRegistry()
        registry.register(_Readings(self._runtime, await self._problems()))
        ProcessCollector(registry=registry)
        return web.Response(body=generate_latest(registry), content_type="text/plain")


@asynccontextmanager
async def serving(
    runtime: Runtime,
    listener: socket.socket,
    broken: dict[str, str],
    metrics_token: str | None = None,
) -> AsyncIterator[None]:
    app, operations = web.Application(), _Operations(runtime, metrics_token)
    app.add_routes(
        [web.get("/healthz", operations.health), web.get("/metrics", operations.metrics)]
    )
    for name, adapter in runtime.adapters.items():
        try:
            app.add_routes(adapter.routes())
        except Exception as error:
            broken[name] = describe(error)
            log(logging.ERROR, "plugin broken", plugin=name, problem=broken[name])
    async with _listening(app, listener):
        yield


def unavailable(listener: socket.socket) -> AbstractAsyncContextManager[None]:
    """Answers 503 to everything, for a host that cannot open its database yet."""

    async def refuse(request: web.Request) -> web.Response:
        return web.json_response({"status": "down", "problems": _DOWN}, status=503)

    (app := web.Application()).add_routes([web.route("*", "/{path:.*}", refuse)])
    return _listening(app, listener)


@asynccontextmanager
async def _listening(app: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    # An access log would hold players' IP addresses.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    await web.SockSite(runner, listener, backlog=1024).start()
    try:
        yield
    finally:
        await runner.cleanup()
