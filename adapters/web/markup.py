"""Lines of news and the page's own labels, as HTML."""

import json
from collections.abc import Sequence
from functools import partial
from html import escape
from string import Template

from facedown import DECK, Card, Host, Span
from facedown.adapters.web import labels, page_files


class Markup:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._cards = {str(card): self._card(card) for card in DECK}

    @staticmethod
    def _card(card: Card) -> str:
        """Returns a card's HTML. The page turns `data-name` into a label in its own language."""
        classes = "card red" if card.red else "card"
        return (
            f'<span class="{classes}" role="img" translate="no" data-name="{card}">'
            f"<b>{card.symbol[:-1]}</b><i>{card.symbol[-1]}\ufe0e</i></span>"
        )

    def wording(self, language: str) -> dict[str, object]:
        say = partial(self._host.translate, language=language)
        return {
            "words": {name: say(text) for name, text in labels.LABELS.items()},
            "cards": {str(card): say(labels.spoken(card)) for card in DECK},
        }

    def page(self, template: str, language: str, script: str) -> str:
        """Fills in the page. `language` is a guess, until the first snapshot gives the person's."""
        languages = dict(self._host.languages)
        given = self.wording(language) | {"link": self.link(""), "languages": languages}
        return Template(template).substitute(
            script=script,
            preloads=page_files.preloads(),
            noscript=escape(self._host.translate(labels.LABELS["noscript"], language)),
            given=json.dumps(given).replace("<", "\\u003c"),
        )

    def link(self, code: str) -> str:
        return f"{self._host.public_url}/?join={code}"

    def _span(self, span: Span) -> str:
        match span.kind:
            case "card":
                return self._cards[span.text]
            case "flourish":
                return f'<span aria-hidden="true">{escape(span.text)} </span>'
            case "quote":
                return f"<bdi>{escape(span.text)}</bdi>"
            case _:
                return escape(span.text)

    def line(self, line: Sequence[Span]) -> str:
        loud = ' class="loud"' if line and line[0].kind == "flourish" else ""
        return f"<p{loud}>{''.join(map(self._span, line))}</p>"
