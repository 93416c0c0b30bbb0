"""What to do next for one chat: send it a message, or set its mail aside."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import inf
from typing import NamedTuple

from facedown.core.host import budget
from facedown.core.host.adapter import Message
from facedown.core.host.addressee import Addressee, Mailbox
from facedown.core.host.batch import Batch, keyed
from facedown.core.host.cache import Queued
from facedown.core.host.delivery import outcomes, saving
from facedown.core.host.delivery.folding import Folded, Folder
from facedown.core.host.delivery.outcomes import Attempt
from facedown.core.host.delivery.rendering import Renderer
from facedown.core.host.delivery.splitting import Splitter
from facedown.core.host.logs import Counts, log
from facedown.core.host.shared_state import midnight_after
from facedown.core.language.catalogue import Language, name_of
from facedown.core.language.durations import DAY
from facedown.core.language.phrases import render
from facedown.core.session.platforms import Traits
from facedown.core.session.records.chat import Allowance, Reach
from facedown.core.session.records.notes import Note, Urgency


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
    """The traits that set the budget: `traits`, or the unlimited defaults if pacing is off."""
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
        """Returns the chat's next step, or None if nothing is due."""
        if not (chat := mailbox.chat):
            return SetAside(partial(outcomes.undeliverable, None, mailbox.id))
        if edits := saving.cancel_round_trips(mailbox.mail):
            return _edit(mailbox, edits)
        mail = [each for each in mailbox.mail if not saving.is_postponed(each, mailbox.wall)]
        if not (folded := self._folder(chat.language).next_message(mail, chat, mailbox.wall)):
            return None
        if folded.note.confirms_opt_out and chat.reach is Reach.OPEN:
            return SetAside(partial(outcomes.discarded, chat.id, folded), leaves_mail=True)
        if not self._may_be_sent(chat, folded.note):
            return SetAside(partial(outcomes.undeliverable, chat, mailbox.id))
        if (morning := chat.hours.next_awake(mailbox.wall)) > mailbox.wall:
            return SetAside(partial(outcomes.asleep, chat, morning))
        if folded.empty and not folded.replaces:
            return SetAside(partial(outcomes.discarded, chat.id, folded), folded.others_wait)
        # A goodbye skips the window check: it answers a message, and the record may be erased.
        is_closed = (chat.window_closes or inf) <= mailbox.wall and not folded.note.address
        if is_closed and (chat.knocked == chat.window_closes or not self.traits.knocks):
            # As with quiet hours, the person's next message makes all their mail due again.
            return SetAside(partial(outcomes.asleep, chat, mailbox.wall + 7 * DAY))
        total = mailbox.spent_on_platform + cost_in_flight
        account = budget.Account.of(chat, self.limits, total, mailbox.wall)
        if is_closed:
            return self._knock(mailbox, chat, account)
        send = self._send(mailbox, chat, chat.address or folded.note.address, folded)
        if account and (instead := self._over_budget(mailbox, mail, send, account)):
            return instead
        if self.traits.keyed and not (folded.note.key or folded.replaces):
            return SetAside(partial(outcomes.frozen, send.attempt), leaves_mail=True)
        return send

    def _knock(
        self, mailbox: Mailbox, chat: Addressee, account: budget.Account | None
    ) -> Send | SetAside:
        knock = Folded(Note(), is_knock=True)
        send = self._send(mailbox, chat._replace(knocked=chat.window_closes), chat.address, knock)
        if account and (verdict := account.judge(send.cost)) is not budget.Verdict.SEND:
            return SetAside(partial(outcomes.over_budget, chat, verdict))
        return send

    def _may_be_sent(self, chat: Addressee, note: Note) -> bool:
        wanted = Reach.OPTED_OUT if note.confirms_opt_out else Reach.OPEN
        has_address = bool(chat.address or note.address)
        # A pulled platform has mail due only if the mail was posted while its adapter was off.
        return has_address and chat.reach is wanted and not self.traits.pulled

    def _send(self, mailbox: Mailbox, chat: Addressee, address: str, folded: Folded) -> Send:
        message = self.renderer.message(
            address,
            folded.note,
            in_group=chat.is_group,
            replaces=folded.replaces,
            knock=folded.is_knock,
            handle=chat.handle,
            language=chat.language.code,
        )
        attempt = Attempt(chat, folded, mailbox.erasures)
        cost = self.renderer.cost(message.text) + (
            self.traits.buttons_cost if message.buttons else 0
        )
        return Send(attempt, message, cost, mailbox.wall)

    def _over_budget(
        self, mailbox: Mailbox, mail: Sequence[Queued], send: Send, account: budget.Account
    ) -> Send | SetAside | None:
        """Returns what to do in place of a send that cannot be afforded, or None if it can be."""
        chat = send.attempt.to
        if (folded := send.attempt.folded).note.confirms_opt_out:
            dropped = SetAside(partial(outcomes.discarded, chat.id, folded))
            return None if account.may_confirm(send.cost) else dropped
        # A note with a key passed the reserve check before it was split and frozen.
        if not folded.note.key and (edits := self._outside_reserve(mailbox, mail, send, account)):
            notice = account.notice_of_extras()
            return self._notice(mailbox, send, notice) if notice else _edit(mailbox, edits)
        if (verdict := account.judge(send.cost)) is budget.Verdict.SEND:
            return None
        if notice := account.notice_of_all():
            return self._notice(mailbox, send, notice)
        platform = chat.platform
        log(logging.WARNING, "over budget", platform=platform, chat=chat.id, problem=verdict.value)
        self.counts["sends", platform, "over_budget"] += 1
        return SetAside(partial(outcomes.over_budget, chat, verdict))

    def _outside_reserve(
        self, mailbox: Mailbox, mail: Sequence[Queued], send: Send, account: budget.Account
    ) -> saving.Edits:
        """To spare the reserve, extra mail waits for midnight, and news for the next prompt."""
        room, wall = account.room_for_extras, mailbox.wall
        line = self.renderer.lines_in(send.attempt.to.language.code)

        def cost(text: str) -> int:
            return self.renderer.cost("\n".join(map(line, text.splitlines())))

        if extras := saving.extras_beyond(room, mail, cost):
            earlier = [each for each in mailbox.mail if saving.is_postponed(each, wall)]
            most = saving.EXTRAS_KEPT if account.seated else saving.ANSWERS_KEPT
            return saving.postpone([*earlier, *extras], most, midnight_after(wall))
        if send.cost <= room:
            return {}
        due = [each for each in mail if each.is_due(wall)]
        is_urgent = any(each.note.urgency is Urgency.NOW for each in due)
        return {} if is_urgent else saving.hold_for_next_text(due)

    def _notice(self, mailbox: Mailbox, instead_of: Send, spent: Allowance) -> Send:
        chat = instead_of.attempt.to._replace(notified=spent)
        key = keyed(chat.id, str(spent)) if self.traits.keyed else ""
        notice = Folded(Note([render(budget.NOTICES[spent.part], chat.language)], key=key))
        return self._send(mailbox, chat, instead_of.message.to, notice)


def _edit(mailbox: Mailbox, edits: saving.Edits) -> SetAside:
    return SetAside(partial(outcomes.edited, mailbox, edits), leaves_mail=True)
