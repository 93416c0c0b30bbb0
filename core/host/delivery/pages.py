"""Pushing to the page: a snapshot when it connects, and then an update with each note."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, cast

from facedown.core.host.batch import Batch, keyed
from facedown.core.host.delivery.feed import Feed, Posted, missed
from facedown.core.host.delivery.rendering import Renderer
from facedown.core.host.writer import Job, Writer
from facedown.core.language.catalogue import Language
from facedown.core.session import pages
from facedown.core.session.platforms import Peeked
from facedown.core.session.presenters import protocol
from facedown.core.session.presenters.page import Presenter
from facedown.core.session.presenters.view import Account, Screen, TableScreen
from facedown.core.session.records.notes import Note


def _read(
    platform: str, who: Peeked, after: int, batch: Batch
) -> tuple[Account, list[TableScreen], list[Posted], bool]:
    with batch.looking() as context:
        account, screens = pages.snapshot(context, platform, who)
    return account, screens, *missed(batch, batch.id_of(platform, who.sender), after)


@dataclass
class _PageState:
    """What one page holds, so that an update need have only the parts that differ."""

    presenter: Presenter
    account: Account
    tables: dict[str, Any]

    def update(self, id: int, note: Note, screen: Screen) -> protocol.Update:
        presenter, account = self.presenter, screen.account
        update: Any = presenter.entry(id, note, screen.table.layout if screen.table else None)
        if account != self.account:
            self.account, update["account"] = account, presenter.account(account)
            self.tables = {code: t for code, t in self.tables.items() if code in account.tables}
        old, update["table"] = self.tables.pop(note.table, {}), None
        if screen.table:
            new = self.tables[note.table] = presenter.table(screen.table)
            update["table"] = {
                part: value
                for part, value in new.items()
                if (was := old.get(part, ...)) is not value and was != value
            }
            # The page counts a timer down from when it is sent, so that part is never left out.
            update["table"]["awaited"] = new["awaited"]
        return cast(protocol.Update, update)


class Pages:
    def __init__(self, platform: str, writer: Writer, feed: Feed, renderer: Renderer) -> None:
        self._platform, self._writer, self._feed, self._renderer = platform, writer, feed, renderer
        self._presenter = cache(self._new_presenter)

    def _new_presenter(self, language: Language) -> Presenter:
        def other_ways_in(code: str) -> dict[str, Any]:
            ways = self._writer.setup.invitations(code)
            return {name: way for name, way in ways.items() if name != self._platform}

        markup = self._renderer.lines_in(language.code)
        return Presenter(language, markup, self._writer.setup.games, other_ways_in)

    async def _snapshot(self, who: Peeked, after: int) -> tuple[protocol.Snapshot, _PageState]:
        job = Job(partial(_read, self._platform, who, after))
        account, screens, notes, afresh = await self._writer.do(job)
        presenter = self._presenter(account.language)
        tables = {each.view.table.code: presenter.table(each) for each in screens}
        return {
            "language": account.language.code,
            "games": presenter.games,
            "account": presenter.account(account),
            "tables": tables,
            "history": [presenter.entry(*each) for each in notes],
            "afresh": afresh,
        }, _PageState(presenter, account, dict(tables))

    async def follow(
        self, who: Peeked, after: int
    ) -> AsyncGenerator[protocol.Snapshot | protocol.Update, None]:
        chat = keyed(self._writer.secret, self._platform, who.sender)
        with self._feed.subscription(chat) as queue:
            while not queue.full():
                snapshot, state = await self._snapshot(who, after)
                history = snapshot["history"]
                after = history[-1]["id"] if history else 0 if snapshot["afresh"] else after
                yield snapshot
                del snapshot, history
                while not queue.full() and (posted := await queue.get()):
                    id, note = posted
                    if id <= after:
                        continue
                    # A note that another process wrote has no screen, so the page needs a snapshot.
                    screen: Screen | None = note.cues.screen if note.cues else None
                    if not screen or screen.account.language is not state.account.language:
                        break
                    after = id
                    yield state.update(id, note, screen)

    async def look_up(self, who: Peeked, code: str, seat: int | None) -> protocol.Found:
        def look(batch: Batch) -> protocol.Found:
            with batch.looking() as context:
                found = pages.look_up(context, self._platform, who, code, seat, self._presenter)
            # Wrong codes are rate-limited, so repeat the look-up in a context that saves the count.
            if "invitation" in found and "title" not in found["invitation"]:
                with batch.context() as context:
                    pages.look_up(context, self._platform, who, code, seat, self._presenter)
            return found

        return await self._writer.do(Job(look, rescue=lambda _: {"left": []}))
