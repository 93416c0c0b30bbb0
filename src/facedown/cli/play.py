"""`facedown play`."""

import secrets
import sys
from collections.abc import Sequence
from contextlib import suppress

from rich.console import Console
from rich.markup import escape

from facedown import Card, Message, Span
from facedown.adapters.local import LocalAdapter
from facedown.cli.choosing import game_named, seat_count
from facedown.program.settings import Environment, Settings
from facedown.simulation.room import Room

NAME = "Human"


def _styled(span: Span) -> str:
    if span.kind == "card":
        card = Card.named(span.text)
        return f"[bold {'red3' if card.red else 'grey0'} on grey100] {card.symbol} [/]"
    return f"{span.text} " if span.kind == "flourish" else escape(span.text)


class _Terminal(LocalAdapter):
    def render(self, line: Sequence[Span]) -> str:
        text = "".join(map(_styled, line))
        return f"[bold yellow]{text}[/]" if line and line[0].kind == "flourish" else text


def play(name: str, bots: int | None, seed: int | None) -> None:
    game = game_named(name)
    opponents = seat_count(game, None if bots is None else bots + 1) - 1
    console = Console(highlight=False, emoji=False)
    interactive = sys.stdin.isatty()

    def show(message: Message) -> None:
        if console.is_terminal:
            foot = message.foot
            if foot and message.example:
                prompt, _, example = foot.rpartition("\n")
                foot = f"{prompt}\n[dim]{escape(console.render_str(example).plain)}[/]"
            console.print("\n\n".join(filter(None, [message.news, foot])))
        else:
            print(message.text, flush=True)

    seed = secrets.randbits(64) if seed is None else seed
    language = Environment.load().read(Settings).language
    with Room([game], seed, _strict=False, _language=language) as room:
        if console.is_terminal:
            room.builders["local"] = lambda host: _Terminal(host, room.deliver)
        room.open(game.name, NAME, bots=opponents, timer="off")
        room.on_message = show
        if interactive:
            console.print("[dim]Type a move, ? for the menu, or QUIT.[/]\n")
            with suppress(ImportError):
                import readline  # noqa: F401  # Gives `input` editing and history.
        room.phone(NAME).says("deal")
        with suppress(EOFError, KeyboardInterrupt):
            while interactive or room.peek()[0].open:
                line = input("> " if interactive else "").strip()
                if line.lower() in ("quit", "exit"):
                    break
                if interactive:
                    print()
                if line:
                    room.phone(NAME).says(line)
