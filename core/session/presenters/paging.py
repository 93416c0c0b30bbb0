"""A prompt's buttons, where there are more than the platform takes."""

from dataclasses import replace

from facedown.core.cards import Rank
from facedown.core.language.phrases import phrase
from facedown.core.session.context.outgoing import Recipient
from facedown.core.session.presenters.keyboards import rows
from facedown.core.session.records.notes import Button, Footer, Keyboard

PAGE = "~"
"""`BKTRW.p12 ~3` opens a page of the choices, at whatever step that prompt has reached."""
SPARE = 4
"""Room for the button that goes back, and for a panel's own."""


def _pages(choices: list[Button], room: int) -> dict[str, list[Button]]:
    """By label. Cards go by value, and anything else in runs."""
    by_value: dict[str, list[Button]] = {}
    for each in choices:
        by_value.setdefault(str(Rank(each.card.rank)) if each.card else "", []).append(each)
    if "" not in by_value and 1 < len(by_value) <= room:
        return by_value
    size = max(room, -(-len(choices) // room))
    pages = [choices[start : start + size] for start in range(0, len(choices), size)]
    return {f"{page[0].label} - {page[-1].label}": page for page in pages}


def fitted(to: Recipient, footer: Footer, choices: Keyboard, path: str = "") -> Footer:
    """The footer with `choices` above its own buttons, or with a way to narrow them down.

    `path` is the pages opened so far, like `3` or `3.0`.
    """
    room = max(2, to.traits.most_buttons - SPARE - sum(map(len, footer.buttons)))
    shown, opened = (
        [button for row in choices for button in row],
        list(filter(None, path.split("."))),
    )
    if len(shown) <= room:
        return replace(footer, buttons=choices + footer.buttons)
    for step in opened:
        pages = {str(n): page for n, page in enumerate(_pages(shown, room).values())}
        shown = pages.get(step, shown)
    if len(shown) > room:
        shown = [
            Button(label, f"{footer.key} {PAGE}{'.'.join([*opened, str(n)])}")
            for n, label in enumerate(_pages(shown, room))
        ]
    others = [[Button(to.render(phrase("Others")), f"{footer.key} {PAGE}")]] if opened else []
    return replace(footer, buttons=[*rows(shown), *others, *footer.buttons])
