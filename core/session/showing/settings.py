"""A table's settings: as a list to read, and as buttons that change them."""

from facedown.core.games.setting import Setting
from facedown.core.language.phrases import Text, Typed, joined, phrase, stacked
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.presenters import keyboards
from facedown.core.session.presenters.keyboards import at_table, rows
from facedown.core.session.records.notes import Footer
from facedown.core.session.records.table import Phase


def _line(setting: Setting, value: str) -> Text:
    return joined(": ", [Typed(f"{setting.name} {value}"), setting.help])


def as_text(sitting: Sitting) -> Text:
    if sitting.table.phase is Phase.PLAYING:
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


def as_buttons(to: Recipient, sitting: Sitting) -> Footer:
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
