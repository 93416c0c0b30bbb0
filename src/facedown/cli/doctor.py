"""`facedown doctor`."""

import asyncio
from collections.abc import Iterable
from textwrap import indent
from typing import Any

from facedown import Adapter, Misconfigured, SendError
from facedown.core.host import health
from facedown.core.host.batch import Batch
from facedown.core.host.logs import describe
from facedown.core.host.runtime import Runtime
from facedown.core.host.writer import Job
from facedown.program.assembly import Assembly
from facedown.program.database import missing_file, opened
from facedown.program.settings import Environment

CHECK_SECONDS = 15
_UNKNOWN_OPERATOR = (
    "FACEDOWN_OPERATOR has never written to this host, so alerts may not arrive. Write from it, "
    "and compare it with what `facedown people` shows"
)


def _say(mark: str, subject: str, lines: Iterable[str]) -> None:
    for line in lines:
        print(f"{mark:<5} {subject}: {line}")


async def examine(adapter: Adapter[Any]) -> str | None:
    """Prints an adapter's findings. Returns its `first_step` if every check passed."""
    step = None
    try:
        async with asyncio.timeout(CHECK_SECONDS), adapter.connect():
            findings, step = (
                await adapter.check() or ["its settings are valid"],
                adapter.first_step(),
            )
    except Exception as error:
        findings = [Misconfigured(str(error) if isinstance(error, SendError) else describe(error))]
    for each in findings:
        _say("ok" if isinstance(each, str) else "FAIL", adapter.name, [str(each)])
    return step if all(isinstance(each, str) for each in findings) else None


def _registration(runtime: Runtime) -> None:
    # The twilio library is slow to import.
    from facedown.adapters.sms.twilio.adapter import TwilioAdapter
    from facedown.cli import registration

    if not isinstance(sms := runtime.adapters["sms"], TwilioAdapter):
        return
    if not sms.settings.contact:
        _say("warn", "sms", ["carriers want a way to reach you: set FACEDOWN_SMS_CONTACT"])
    if not sms.host.public_url.startswith("https://"):
        _say("warn", "sms", ["the answers below need an https:// FACEDOWN_PUBLIC_URL"])
    print("\nFor the A2P 10DLC or toll-free registration form:")
    for field, answer in registration.answers(sms, runtime.setup.games.values()).items():
        print(f"\n{field}:\n{indent(answer, '  ')}")


def _problems(batch: Batch) -> dict[str, str]:
    return health.problems(batch.transaction, batch.shared, batch.wall)


def doctor() -> bool:
    """True if all checks pass. Raises on bad settings or a bad database, which stop the rest."""
    assembly = Assembly(Environment.load())
    _say("FAIL", "settings", assembly.warnings)
    _say("ok", "settings", [f"the public address is {assembly.public_url()}"])
    missing = missing_file(assembly.settings)
    with opened(assembly.settings) as store:
        if missing:
            _say("note", "database", [f"there was none at {missing}, so this one is new and empty"])
        runtime = assembly.runtime(store)
        store.try_writing()
        problems = runtime.writer.do_now(Job(_problems))
        if (operator := assembly.settings.operator) and not runtime.writer.do_now(
            Job(lambda batch: batch.peek(batch.id_of(*operator)))
        ):
            _say("warn", "operator", [_UNKNOWN_OPERATOR])
        _say("ok", "database", [f"{store.url.set(query={})} is writable and up to date"])
    for source, problem in problems.items():
        _say("warn", source, [problem])
    _say("warn", "plugin", assembly.plugins.warnings)
    for name, problem in assembly.plugins.broken.items():
        _say("FAIL", f"plugin {name}", [problem])
    well = [asyncio.run(examine(adapter)) for adapter in runtime.adapters.values()]
    if "sms" in runtime.adapters:
        _registration(runtime)
    return all(well) and not assembly.plugins.broken and not assembly.warnings
