"""What to do next for one chat: send it a message, or set its mail aside."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from facedown.core.host import budget
from facedown.core.host.adapter import Message
from facedown.core.host.addressee import Addressee, Mailbox
from facedown.core.host.batch import Batch, keyed
from facedown.core.host.delivery import outcomes
from facedown.core.host.delivery.folding import Folded, Folder
from facedown.core.host.delivery.outcomes import Attempt
from facedown.core.host.delivery.rendering import Renderer
from facedown.core.host.delivery.splitting import Splitter
from facedown.core.host.logs import Counts, log
from facedown.core.language.catalogue import Language, name_of
from facedown.core.language.phrases import render
from facedown.core.session.records.chat import Reach
from facedown.core.session.records.notes import Note
from facedown.core.session.traits import Traits


class Send(NamedTuple):
    attempt: Attempt
    message: Message
    cost: int
    planned: float


class SetAside(NamedTuple):
    outcome: Callable[[Batch], None]
    leaves_mail: bool = False


@dataclass(frozen=True)
class Planner:
    traits: Traits
    limits: Traits
    """The traits again, or none if pacing is off."""
    renderer: Renderer
    counts: Counts
    _folders: dict[Language, Folder] = field(default_factory=dict)

    def _folder(self, language: Language) -> Folder:
        if language not in self._folders:
            line = self.renderer.lines_in(language.code)
            letter = line(name_of(language.code)[0]) if self.traits.metered else "x"
            splitter = Splitter(self.traits, line, self.renderer.cost, letter)
            self._folders[language] = Folder(splitter, language)
        return self._folders[language]

    def plan(self, mailbox: Mailbox, cost_in_flight: int) -> Send | SetAside | None:
        """None if nothing is due."""
        if not (chat := mailbox.chat):
            return SetAside(partial(outcomes.undeliverable, None, mailbox.id))
        folder = self._folder(chat.language)
        if not (folded := folder.next_message(mailbox.mail, chat, mailbox.wall)):
            return None
        if folded.note.confirms_opt_out and chat.reach is Reach.OPEN:
            return SetAside(partial(outcomes.discarded, chat.id, folded), leaves_mail=True)
        if not self._may_be_sent(chat, folded.note):
            return SetAside(partial(outcomes.undeliverable, chat, mailbox.id))
        if (morning := chat.hours.next_awake(mailbox.wall)) > mailbox.wall:
            return SetAside(partial(outcomes.asleep, chat, morning))
        if folded.empty and not folded.replaces:
            return SetAside(partial(outcomes.discarded, chat.id, folded), folded.others_wait)
        if self.traits.keyed and not (folded.note.key or folded.replaces):
            attempt = Attempt(chat, folded, mailbox.erasures)
            return SetAside(partial(outcomes.frozen, attempt), leaves_mail=True)
        send = self._send(mailbox, chat, chat.address or folded.note.address, folded)
        total = mailbox.spent_on_platform + cost_in_flight
        account = budget.Account.of(chat, self.limits, total, mailbox.wall)
        return self._within_budget(mailbox, send, account) if account else send

    def _may_be_sent(self, chat: Addressee, note: Note) -> bool:
        wanted = Reach.OPTED_OUT if note.confirms_opt_out else Reach.OPEN
        has_address = bool(chat.address or note.address)
        # A client that fetches its mail has some due only if it was posted with the adapter off.
        return has_address and chat.reach is wanted and not self.traits.pulled

    def _send(self, mailbox: Mailbox, chat: Addressee, address: str, folded: Folded) -> Send:
        message = self.renderer.message(
            address,
            folded.note,
            in_group=chat.is_group,
            replaces=folded.replaces,
            language=chat.language.code,
        )
        attempt = Attempt(chat, folded, mailbox.erasures)
        cost = self.renderer.cost(message.text) + (
            self.traits.buttons_cost if message.buttons else 0
        )
        return Send(attempt, message, cost, mailbox.wall)

    def _within_budget(
        self, mailbox: Mailbox, send: Send, account: budget.Account
    ) -> Send | SetAside:
        chat = send.attempt.to
        if (verdict := account.judge(send.cost)) is budget.Verdict.SEND:
            return send
        if account.is_owed_notice(verdict):
            key = keyed(chat.id, str(account.allowance)) if self.traits.keyed else ""
            notice = Folded(Note([render(budget.NOTICE, chat.language)], key=key))
            notified = chat._replace(notified=account.allowance)
            return self._send(mailbox, notified, send.message.to, notice)._replace(cost=1)
        platform = chat.platform
        log(logging.WARNING, "over budget", platform=platform, chat=chat.id, problem=verdict.value)
        self.counts["sends", platform, "over_budget"] += 1
        return SetAside(partial(outcomes.over_budget, chat, verdict))
