"""Turning views and notes into the page's protocol. This runs after the commit, on copies."""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise
from math import inf

from facedown.core.cards import Card
from facedown.core.games.layout import Layout
from facedown.core.games.match import AnyGame, rules_of
from facedown.core.games.setting import Setting
from facedown.core.language.catalogue import Language
from facedown.core.language.marks import unmarked
from facedown.core.language.phrases import Text, render, stacked
from facedown.core.language.slots import CardsSlot, ChoiceSlot
from facedown.core.language.spans import has_flourish, plain
from facedown.core.session.context.settings import IN_MID_GAME, settings_of
from facedown.core.session.presenters import keyboards, lengths, protocol, wording
from facedown.core.session.presenters.view import (
    Account,
    Player,
    PublicView,
    Status,
    TableScreen,
    TableView,
)
from facedown.core.session.records.notes import Cues, Note, Scorecard

LONGEST_WORDS = 120
_STAGES = {Status.LOBBY: "lobby", Status.OVER: "over"}


class Presenter:
    """Presents in one language, and caches whatever that language's readers share."""

    def __init__(
        self,
        language: Language,
        markup: Callable[[str], str],
        games: Mapping[str, AnyGame],
        ways_in: Callable[[str], Mapping[str, Text]],
    ) -> None:
        self._language, self._markup, self._games, self._ways_in = language, markup, games, ways_in
        self._public = lru_cache(maxsize=256)(self._build_public)
        self._setup = lru_cache(maxsize=1024)(self._build_setup)
        self._roster = lru_cache(maxsize=1024)(self._build_roster)
        self._title = lru_cache(maxsize=4096)(lambda *parts: self.label(wording.title(*parts)))
        self._ways = lru_cache(maxsize=1024)(self._build_ways)

    def label(self, text: Text) -> str:
        return plain(render(text, self._language))

    def lines(self, text: Text) -> protocol.Html:
        return "".join(map(self._markup, render(text, self._language).splitlines())) if text else ""

    @cached_property
    def games(self) -> list[protocol.Game]:
        return list(map(self._game, self._games.values()))

    def _game(self, game: AnyGame) -> protocol.Game:
        return {
            "name": game.name,
            "title": game.title,
            "blurb": self.label(game.blurb),
            "length": self.label(lengths.in_a_list(game)),
            "fewest": game.seats.start,
            "most": game.seats[-1],
            "rules": self.lines(rules_of(game)),
        }

    def account(self, account: Account) -> protocol.Account:
        return {
            "name": account.name,
            "tables": list(account.tables),
            "played": dict(account.played),
            "won": dict(account.won),
            "erasures": account.erasures,
            "pending": {
                code: {
                    "suggestion": self.lines(each.suggestion),
                    "question": self.lines(each.question),
                    "choices": [
                        {"label": unmarked(button.label), "data": unmarked(button.data), "key": ""}
                        for button in each.choices
                    ],
                }
                for code, each in account.pending.items()
            },
        }

    # A table

    def _setting(self, setting: Setting, now: str) -> protocol.Setting:
        offered = dict.fromkeys([*setting.labels, *setting.values, now])
        values = sorted(
            (value for value in offered if value in (*setting.values, now)),
            key=lambda value: int(value) if value.isdecimal() else inf,
        )
        return {
            "name": setting.name,
            "title": self.label(setting.heading),
            "now": now,
            "values": [(value, self.label(setting.labels.get(value, value))) for value in values],
            "in_mid_game": setting in IN_MID_GAME,
        }

    def _build_setup(self, name: str, values: tuple[str, ...]) -> protocol.Setup:
        if not (game := self._games.get(name)):
            return {"rules": "", "settings": []}
        settings = list(zip(settings_of(game), values, strict=True))
        chosen = {each.name: now for each, now in settings}
        return {
            "rules": self.lines(rules_of(game, "", chosen)),
            "settings": [self._setting(*each) for each in settings],
        }

    def _build_ways(self, code: str) -> protocol.Html:
        return self.lines(stacked(*wording.ways_in(self._ways_in(code), self._language)))

    def _build_roster(self, players: tuple[Player, ...]) -> list[protocol.Player]:
        return [
            {
                "name": each.name,
                "tag": each.tag,
                "computer": each.is_computer,
                "present": each.is_present,
                "out": each.is_out,
                "wins": each.wins,
                "remark": self.label(each.remark),
            }
            for each in players
        ]

    def _build_public(self, table: PublicView) -> protocol.Table:
        status = {
            Status.PARKED: wording.parked(table),
            Status.DESERTED: wording.GAME_PAUSED,
            Status.PLAYING: wording.who_is_awaited(table),
        }
        ends = table.phase and table.phase.ends
        return {
            "game": table.game_name,
            "stage": _STAGES.get(table.status, "playing"),
            "stamp": keyboards.deal_stamp(table),
            "computers_stamp": keyboards.computers_stamp(table),
            "owner": table.owner,
            "short": table.lobby.seats_short if table.lobby else 0,
            "players": self._roster(table.players),
            "awaited": [
                {"seat": seat, "seconds": each.seconds_left(table.wall), "asleep": each.is_asleep}
                for seat, each in table.awaited.items()
            ],
            "seconds": round(ends - table.wall, 1) if ends else None,
            "status": self.lines(status.get(table.status, "")),
            "setup": self._setup(table.game_name, tuple(now for _, now in table.settings)),
            "ways": self._ways(table.code),
        }

    def layout(self, layout: Layout) -> protocol.Layout:
        return {
            "seats": [
                {"count": s.count, "points": s.points, "badges": list(map(self.label, s.badges))}
                for s in layout.seats
            ],
            "piles": [
                {
                    "label": self.label(pile.label),
                    "count": pile.count,
                    "top": "" if pile.top is None else str(pile.top),
                }
                for pile in layout.piles
            ],
            "hand": list(map(str, layout.hand)),
            "secret": self.lines(layout.secret),
            "facts": self.lines(layout.facts),
            "scene": layout.scene,
        }

    def table(self, screen: TableScreen) -> protocol.Table:
        view, table, ending = screen.view, screen.view.table, screen.ending
        shown = self._public(table) | {
            "title": self._title(table.game_name, table.code, table.players, view.seat),
            "you": view.seat,
            "visitors": [
                {
                    "name": each.name,
                    "waits": each.wants_seat,
                    "asks": each.is_asking,
                    "you": each.name.person == screen.reader,
                }
                for each in table.visitors
            ],
            "actions": sorted(view.actions),
            "asides": [
                {
                    "label": self.label(keyboards.verb_label(verb)),
                    "data": keyboards.move_data(table, verb.name),
                    "key": verb.name,
                }
                for verb in view.asides
            ],
            "layout": self.layout(screen.layout),
            "question": self._question(screen) if view.question else None,
            "ending": None,
            "moved_to": screen.moved_to,
        }
        if table.status is Status.LOBBY:
            shown["status"] = self.lines(wording.before_the_deal(table, view.seat))
            shown["actions"] += [lengths.QUICK] if lengths.may_be_quicker(table) else []
        if ending:
            verdict, reveal = self.lines(ending.verdict), self.lines(ending.reveal)
            shown["ending"] = {
                "winners": list(ending.winners),
                "verdict": verdict,
                "reveal": reveal,
            }
        return shown

    def _question(self, screen: TableScreen) -> protocol.Question:
        view, layout = screen.view, screen.layout
        assert view.question
        prompt, begun = view.question.prompt, view.question.begun
        found = keyboards.choices_for(view)
        text, slot = prompt.beside_buttons or prompt.text, found.so_far.next_slot
        if begun:
            text = stacked(wording.caution(begun, prompt), wording.next_part(view))
        words: protocol.Words | None = None
        if slot and slot.free_text and (begun or found.values or found.skip):
            limit = getattr(slot, "limit", LONGEST_WORDS)
            words = {
                "data": found.data_so_far,
                "limit": limit,
                "question": self.lines(slot.question),
            }
        key = keyboards.skip_key(found.so_far)
        skip: list[protocol.Choice] = [self._verb(each) | {"key": key} for each in found.skip]
        # A game that lays out its seats has shown all that a prompt's context would.
        is_laid_out = begun or layout.seats or prompt.context == layout.facts
        question: protocol.Question = {
            "id": view.question.id,
            "text": self.lines(text),
            "context": "" if is_laid_out else self.lines(prompt.context),
            "clues": self.lines(screen.clues),
            "choices": [*skip, *(self._value(view, found, each) for each in found.values)],
            "others": [self._verb(each) for each in found.others],
            "words": words,
            "is_begun": bool(begun),
        }
        if isinstance(slot, CardsSlot):
            taken = sum(each.is_set for each, _ in found.so_far.filled())
            question["set"] = {
                "data": found.data_so_far,
                "least": max(1, slot.least - taken),
                "most": slot.most - taken,
                "label": self.label(keyboards.verb_label(found.so_far.verb)),
            }
        return question

    def _verb(self, choice: keyboards.Choice) -> protocol.Choice:
        key = choice.value.name if choice.value else ""
        return {"label": self.label(choice.label), "data": choice.data, "key": key}

    def _value(
        self, view: TableView, found: keyboards.Choices, choice: keyboards.Choice
    ) -> protocol.Choice:
        slot, value, game = found.so_far.next_slot, choice.value, view.table.game
        assert slot and game
        if type(value) is Card or (isinstance(slot, ChoiceSlot) and value in game.deck):
            return {"label": str(value), "data": choice.data, "key": str(value), "card": True}
        return {
            "label": self.label(choice.label),
            "data": choice.data,
            "key": slot.spell(value, view.table.tags),
            "detail": self.label(slot.describe(value)),
        }

    # A note

    def _scorecard(self, card: Scorecard) -> protocol.Scorecard:
        return {
            "title": self.lines(card.title),
            "lines": self.lines("\n".join(card.lines)),
            "rows": [list(map(plain, row)) for row in card.rows],
            "is_ending": card.is_ending,
            "has_won": card.has_won,
        }

    def entry(self, id: int, note: Note, latest: Layout | None = None) -> protocol.Entry:
        """Presents a note. `latest` is the layout sent beside it, which no step need repeat."""
        news, cues = note.news, note.cues or Cues()
        starts = [0, *(step.line for step in cues.steps), len(news)]
        steps: list[protocol.Step] = []
        for count, (start, end) in enumerate(pairwise(starts)):
            step: protocol.Step = {"lines": list(map(self._markup, news[start:end]))}
            if secrets := [line - start for line in cues.secrets if start <= line < end]:
                step["secrets"] = secrets
            if loud := [n for n, line in enumerate(news[start:end]) if has_flourish(line)]:
                step["loud"] = loud
            if count:
                step["mover"] = cues.steps[count - 1].seat
            if 0 < count <= len(cues.layouts) and cues.layouts[count - 1] is not latest:
                step["layout"] = self.layout(cues.layouts[count - 1])
            if card := cues.scorecards.get(count):
                step["scorecard"] = self._scorecard(card)
            if count or end or card:
                steps.append(step)
        entry: protocol.Entry = {"id": id, "code": note.table, "steps": steps}
        if cues.hint:
            entry["hint"] = cues.hint
        return entry
