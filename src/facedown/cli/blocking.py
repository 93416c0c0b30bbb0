"""`facedown block` and `facedown forget`."""

from collections.abc import Callable
from functools import partial

from facedown.cli import database
from facedown.core.host.batch import Batch
from facedown.core.host.store import StoreDown
from facedown.core.host.writer import Job
from facedown.core.language.lexicon import lower_ascii
from facedown.core.session import recovery, service
from facedown.core.session.context.context import Context
from facedown.core.session.records.chat import Chat
from facedown.problem import Problem
from facedown.program.settings import platform_and_address


def _identify(context: Context, address: str) -> Chat:
    where, who = platform_and_address(address)
    # Someone must still be found once their platform has been turned off.
    if who and (where in ("sms", *context.setup.traits) or context.known_at(where, who)):
        return context.chat_at(where, who)
    if table := context.table(where.upper()):
        people = {seat.name: seat.person for seat in table.seats if seat.person}
        ids = [id for name, id in people.items() if lower_ascii(name) == lower_ascii(who)]
        if ids and (chat := context.chat(ids[0])):
            return chat
        raise Problem(
            f"nobody at {table.code} is called {who!r}. It has {', '.join(people) or 'nobody'}"
        )
    raise Problem(
        f"{address!r} is not a number with its + and country code, like +15551234567, an id on a "
        "configured platform like telegram:12345, or a seat like BKTRW:Ann"
    )


def block(address: str, *, blocked: bool) -> None:
    def work(batch: Batch) -> bool:
        with batch.context() as context:
            service.block(context, chat := _identify(context, address), blocked=blocked)
            return bool(chat.address)

    is_known = database.change(work)
    print("Blocked." if blocked else "Unblocked.")
    if blocked and not is_known:
        print("The host has no record of that address, so check it.")


def forget(address: str) -> None:
    def work(erase: Callable[[Context, Chat], list[str]], batch: Batch) -> list[str]:
        with batch.context() as context:
            person = _identify(context, address)
            if not person.address:
                raise Problem(f"no name, address or stats are stored for {address}")
            if person.is_group:
                raise Problem(f"{address} is a group, and only a person can be forgotten")
            return erase(context, person)

    with database.writer() as writer:
        job = Job(partial(work, service.forget), rescue=partial(work, recovery.forget_anyway))
        tables_not_erased = writer.do_now(job)
        print("Erased their name, address and stats. An opt-out or a block still holds.")
        if tables_not_erased:
            print(
                f"The game at {', '.join(tables_not_erased)} could not erase any words of theirs."
            )
        try:
            writer.store.scrub()
        except StoreDown as busy:
            print(f"Traces are left in the file until a host next clears them: {busy}")
