"""Changing a table: its computer players, its game and its settings."""

import re
from contextlib import suppress
from math import inf

from facedown.core.games.game import choices
from facedown.core.games.match import LEVELS
from facedown.core.games.setting import Setting
from facedown.core.language.lexicon import lower_ascii
from facedown.core.language.phrases import Text, Typed, briefly, joined, phrase, stacked, when_typed
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal, Unreadable
from facedown.core.language.sentences.matching import Offer
from facedown.core.language.sentences.sentence import Mark, Sentence
from facedown.core.language.sentences.terms import Named
from facedown.core.language.slots import ChoiceSlot, NumberSlot, TermsSlot
from facedown.core.language.verbs import Names, Verb
from facedown.core.session.commands import joining, opening
from facedown.core.session.commands.command import ANY_TABLE, NOT_PLAYING, PLAYING, Command, Needs
from facedown.core.session.commands.opening import KeywordSlot
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.outgoing import Recipient, Surface
from facedown.core.session.context.settings import (
    COMMON,
    IN_MID_GAME,
    PRESETS,
    TIMER,
    TONE,
    WATCHING,
    presets_of,
    settings_of,
)
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import membership, seating
from facedown.core.session.presenters import keyboards
from facedown.core.session.presenters.keyboards import at_table, rows
from facedown.core.session.records.notes import Footer
from facedown.core.session.records.table import KIND, Stage
from facedown.core.session.views import news, replies


class CountSlot(NumberSlot):
    """The number of computer players. A level by itself means one."""

    def read(self, reader: Reader, names: Names) -> int:
        if lower_ascii(reader.lexicon.english(reader.peek())) in LEVELS:
            return 1
        typed = reader.chunk().lower()
        spelt = reader.lexicon.word(reader.lexicon.english(typed)) if typed.isalpha() else typed
        if re.fullmatch("[1-9][0-9]?", digits := "1" if spelt == "one" else spelt):
            return int(digits)
        raise Unreadable.about(typed, phrase("{word} isn't a number or a level: try {BOT} 2 easy."))


BOT = Verb(
    "bot",
    CountSlot(phrase("How many?"), optional=True),
    ChoiceSlot(phrase("How good?"), LEVELS, optional=True),
    help=phrase("Add computer players: easy, fair or smart."),
    aliases=["bots"],
)
SET = Verb(
    "set",
    KeywordSlot(phrase("Set what?"), optional=True),
    TermsSlot(phrase("Set it to what?"), optional=True),
    help=phrase("See or change settings."),
    aliases=["settings"],
)
LOBBY = Verb("lobby", help=phrase("Go back to the lobby."), listed=False)


def _announce(actor: Actor, text: Text) -> None:
    sitting, number = actor.seated()
    news.record(sitting, text)
    news.tell(sitting, text, now=[number])
    if not sitting.table.seats[number].grouped:
        sitting.repeat_footer(number)
    elif not actor.group and sitting.table.stage is Stage.LOBBY:
        replies.answer(actor, text)


@Command(BOT, Needs(NOT_PLAYING), offers=lambda *_: [Offer(BOT(), choices(range(2, 5)))])
def bot(actor: Actor, count: int = 1, level: str | None = None) -> None:
    sitting = actor.at_table()
    if not (room := sitting.seats_free):
        raise Refusal(phrase("The table is full."))
    if count > room:
        raise Refusal(phrase("There's room for only {count} more.", count=room))
    seating.reopen(sitting)
    _announce(actor, seating.arrival([seating.add_computer(sitting, level) for _ in range(count)]))


def _values_for(setting: Setting, sentence: Sentence) -> list[str]:
    """Marks each value of the setting that the sentence names, such as `off` or `2 days`."""
    words, values = [sentence.lexicon.english(word) for word in sentence.words], []
    for start, word in enumerate(words):
        # A determiner counts as 1, as in "an hour".
        is_one = sentence.words[start] in sentence.lexicon.determiners
        for length in (2,) if is_one else (2, 1):
            first = "1" if is_one else word
            with suppress(Refusal):
                values.append(setting.check(" ".join([first, *words[start + 1 : start + length]])))
                end = min(start + length, len(words))
                sentence.add(Mark(start, end, Named(values[-1])))
                break
    return values


def _changes_on_offer(actor: Actor, sentence: Sentence) -> list[Offer]:
    if not (sitting := actor.at_table()).has_game:
        return []
    named = {mark.meaning.value for mark in sentence.find(Named)}
    values = {
        each.name: choices(_values_for(each, sentence))
        for each, _ in sitting.settings
        if each.name in named
    }
    games = choices(sitting.setup.games.keys() - {sitting.table.game})
    presets = choices(presets_of(sitting.game))
    if sitting.table.stage is Stage.PLAYING:
        return [Offer(SET(), choices(PRESETS), expected=True)]
    return [
        Offer(SET(), values),
        Offer(SET(), presets, expected=True),
        Offer(SET("game"), games, expected=True),
    ]


@Command(SET, Needs(ANY_TABLE), offers=_changes_on_offer, is_cued_by_values=True)
def set_(actor: Actor, name: str = "", value: str = "") -> None:
    sitting = actor.at_table()
    table, value = sitting.table, value.lower().removeprefix("to ")
    if not name:
        return _show_settings(actor)
    known = {lower_ascii(each.name): each for each, _ in sitting.settings}
    presets = presets_of(sitting.game)
    if name not in (*known, *presets, "game"):
        problem = phrase(
            "{word} isn't a setting. There's {settings}.", settings=map(Typed, [*known, *presets])
        )
        raise Unreadable.about(name, problem, [*known, *presets])
    changing = [known.get(lower_ascii(each)) for each in presets.get(name, [name])]
    if table.stage is Stage.PLAYING and not all(each in IN_MID_GAME for each in changing):
        raise Refusal(phrase("That can be changed once this game is over."))
    if table.stage is Stage.PLAYING and TIMER in changing and (value or name in presets):
        Needs(PLAYING, "owner").require(actor)
    if name in presets:
        return _change(actor, dict(presets[name]))
    if not value:
        replies.ask(actor, SET(name))
        return None
    if name == "game":
        return _switch_game(actor, value)
    # Several languages have one word for both "quick" and "short".
    value = known[name].check(presets.get(value, {}).get(known[name].name, value))
    if known[name] is TONE and table.is_kind and value != KIND:
        Needs(ANY_TABLE, "owner").require(actor)
    is_cycled = actor.tapped and not actor.here.is_page and table.stage is not Stage.PLAYING
    return _change(actor, {known[name].name: value}, cycled=is_cycled)


def _change(actor: Actor, changes: dict[str, str], *, cycled: bool = False) -> None:
    sitting = actor.at_table()
    seating.reopen(sitting)
    sitting.table.settings |= changes
    sitting.reseat()
    seating.remember_settings(sitting)
    if sitting.value_of(WATCHING) == "off":
        for watcher in sitting.table.watchers:
            membership.dismiss(sitting, watcher.person, joining.CLOSED_DOORS)
    chosen = [Typed(f"{setting} {choice}") for setting, choice in changes.items()]
    player = actor.name
    in_words = [
        phrase("{player} changed a setting. {setting}: {value}.", player=player, **labels)
        for each, now in sitting.settings
        if each.name in changes
        for labels in [{"setting": each.heading, "value": each.labels.get(now, now)}]
    ]
    text = when_typed(
        phrase("{player} set {settings}.", player=player, settings=chosen), stacked(*in_words)
    )
    allowed = sitting.time_allowed or inf
    is_shorter = any(s.wait and (s.wait.allowed or inf) > allowed for s in sitting.table.seats)
    if TIMER.name in changes and sitting.table.countdown:
        text = joined(" ", [text, phrase("It starts with the next phase.")])
    elif TIMER.name in changes and is_shorter:
        text = joined(" ", [text, phrase("It starts with the next move.")])
    if not cycled:
        _announce(actor, text)
        return
    news.record(sitting, text)
    news.tell(sitting, text, but=actor.seat)
    # Taps cycle through the values, and the others need no new footer for each.
    for to, _ in sitting.audience():
        sitting.shown_to(to.chat)
    _show_settings(actor)


def _show_settings(actor: Actor) -> None:
    sitting = actor.at_table()
    if sitting.table.stage is not Stage.LOBBY or actor.here.surface is not Surface.BUTTONS:
        replies.answer(actor, briefly(_as_text(sitting), _in_one_text(sitting)))
        if sitting.table.stage is Stage.PLAYING:
            replies.show_next_step(actor)
    else:
        replies.show(actor, _as_buttons(sitting.to_group() if actor.group else actor.here, sitting))


def _switch_game(actor: Actor, name: str) -> None:
    sitting, game = actor.at_table(), opening.game_named(actor, name)
    table = sitting.table
    if name == table.game:
        raise Refusal(phrase("The game is already {game}.", game=game.title))
    if len(table.staying) > game.seats[-1] and not table.group:
        raise Refusal(
            phrase(
                "{game} seats only {count}. The owner can {KICK} someone.",
                game=game.title,
                count=game.seats[-1],
            )
        )
    seating.reopen(sitting)
    kept = {
        each.name
        for each in COMMON
        if each in settings_of(game) and each in settings_of(sitting.game)
    }
    table.game = name
    table.settings = {key: value for key, value in table.settings.items() if key in kept}
    changed = phrase(
        "{player} changed the game. It's now {game}.", player=actor.name, game=game.title
    )
    _announce(actor, changed)


@Command(LOBBY, Needs(NOT_PLAYING, "anyone"))
def lobby(actor: Actor) -> None:
    if actor.table.stage is Stage.OVER or not actor.group:
        Needs(NOT_PLAYING).require(actor)
    seating.reopen(actor.at_table())
    replies.show_footer(actor)


def _line(setting: Setting, value: str) -> Text:
    return joined(": ", [Typed(f"{setting.name} {value}"), setting.help])


def _as_text(sitting: Sitting) -> Text:
    if sitting.table.stage is Stage.PLAYING:
        return stacked(*(_line(each, now) for each, now in sitting.settings))
    lines = [
        phrase(
            "{setting} (or {values})",
            setting=_line(each, now),
            values=joined(", ", (Typed(value) for value in each.values if value != now)),
        )
        for each, now in sitting.settings
    ]
    others = [f"game {name}" for name in sitting.setup.games if name != sitting.table.game]
    changes = ("timer 1h", *sitting.game.presets, *others[:1])
    examples = [phrase("{SET} {what}", what=Typed(what)) for what in changes]
    return stacked(*lines, phrase("Change one like {examples:or}.", examples=examples))


def _in_one_text(sitting: Sitting) -> Text:
    chosen = joined(", ", (Typed(f"{each.name} {now}") for each, now in sitting.settings))
    example = Typed("timer 1h")
    tip = phrase("Change one like {SET} {what}. {RULES} and its name explains it.", what=example)
    return stacked(chosen, tip)


def _as_buttons(to: Recipient, sitting: Sitting) -> Footer:
    table, chosen = sitting.table, sitting.settings
    cycles = [
        at_table(
            to,
            table,
            joined(": ", map(Typed, [each.name, now])),
            f"set {each.name} {each.after(now)}",
        )
        for each, now in chosen
    ]
    games = [
        at_table(to, table, phrase("Switch to {game}", game=game.title), f"set game {name}")
        for name, game in sitting.setup.games.items()
        if name != table.game
    ]
    text = stacked(phrase("Tap a setting to change it."), *(_line(*each) for each in chosen))
    back = at_table(to, table, phrase("Back"), "lobby")
    last = [back, keyboards.join_button(to, table)] if to.is_group else [back]
    return Footer(to.render(text), [*rows(cycles), *rows(games), last], table.code)
