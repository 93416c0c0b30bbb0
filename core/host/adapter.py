"""What a platform must provide, and what the host does for it."""

from collections.abc import AsyncGenerator, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import KW_ONLY, dataclass
from importlib.resources.abc import Traversable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from pydantic import BaseModel

from facedown.core.language.phrases import Text
from facedown.core.language.spans import Span
from facedown.core.session.platforms import Input, Peeked, Receipt, Traits, lines_in
from facedown.core.session.records.notes import Button

if TYPE_CHECKING:
    from aiohttp.web import AbstractRouteDef

Settings = TypeVar("Settings", bound=BaseModel)


@dataclass(frozen=True, slots=True, repr=False)
class Message:
    """One message, already folded, split and rendered."""

    to: str
    news: str
    foot: str | None = None
    """The prompt, or who is awaited. Any but None outdates earlier footers and their buttons."""
    buttons: Sequence[Sequence[Button]] = ()
    in_group: bool = False
    replaces: str | None = None
    """With `Traits.edits`: what `send` returned for the message to overwrite."""
    id: int = 0
    """With `Traits.pulled`: the cursor for `Host.follow`."""
    table: str = ""
    """The code of the table that the message is about, if any."""
    silent: bool = False
    """True if nobody has to act on the message, so it should arrive without a notification."""
    key: str = ""
    """With `Traits.keyed`, a new message's idempotency key: 24 characters, the same on each try."""
    language: str = ""
    """The code of the reader's language, for `Host.translate`."""
    _: KW_ONLY
    answers: str = ""
    """The `Said.message` to send this message as a reply to, if that one still exists."""
    handle: str = ""
    """The `handle` that came with the reader's latest input."""
    knock: bool = False
    """With `Traits.knocks`, True for a textless message: ask the reader to write to the host."""
    example: str = ""
    """Not public. The legal reply that `foot` suggests, where there are no buttons."""
    invites_to: str = ""
    """Not public. If the message is an invitation, the code of its table."""
    _source: Sequence[str] = ()

    @property
    def lines(self) -> Sequence[Sequence[Span]]:
        """`text` as lines of spans, for a platform that needs more formats than `render` gives."""
        return lines_in("\n".join(self._source))

    @property
    def text(self) -> str:
        return "\n".join(part for part in (self.news, self.foot) if part)


class Option(NamedTuple):
    """One argument of a command, whose text is its word followed by its arguments in order."""

    name: str
    question: str
    choices: Sequence[str]
    is_number: bool


class Usage(NamedTuple):
    word: str
    help: str
    options: Sequence[Option]


class SendError(Exception):
    """A failed send. The error's text is logged, so it must hold no address, token or message."""


class TryLater(SendError):
    """A temporary failure. The host retries with backoff, or after `seconds` if that is given.

    If the platform limits the whole account, set `everyone` to make every chat wait that long.
    """

    def __init__(
        self, reason: str = "", *, seconds: float | None = None, everyone: bool = False
    ) -> None:
        super().__init__(reason)
        self.seconds, self.everyone = seconds, everyone


class Unreachable(SendError):
    """The person or group cannot be reached. The host holds their mail, and tells their table."""

    def __init__(self, reason: str = "", *, opted_out: bool = False) -> None:
        super().__init__(reason)
        self.opted_out = opted_out


class WindowClosed(SendError):
    """With `Traits.window`: the platform says that the window has closed, sooner than expected."""


class TextRefused(SendError):
    """This text will never be accepted. The host tries it without players' own words."""


class Misconfigured(SendError):
    """The operator must act, and the text says how. The mail is kept, and health shows it.

    The next successful send clears the problem, unless it concerns only `this_recipient`.
    """

    def __init__(self, remedy: str = "", *, this_recipient: bool = False) -> None:
        super().__init__(remedy)
        self.this_recipient = this_recipient


class Host(Protocol):
    """The host, as one adapter sees it."""

    public_url: str
    """Where the outside world finds the adapters' routes, with no closing slash."""

    languages: Mapping[str, str]
    """Each language's code, and its own name for itself."""

    async def hear(self, heard: Input) -> Receipt:
        """Hand over an input. This returns once it is committed, and waits while it cannot be.

        Acknowledge it to the platform only afterwards.
        """

    async def bounced(self, ref: str, error: SendError) -> None:
        """Report that a message failed after `send` had returned `ref` for it."""

    async def trouble(self, problem: str | None) -> None:
        """Say why input is not arriving, or None once it is. Until then, turn timers wait.

        The report expires after 15 minutes, so repeat it after each try that fails.
        """

    def warn(self, problem: str) -> None:
        """Report a wrong setting that does not stop play. It shows for a day, or to a restart."""

    def translate(self, text: Text, language: str = "") -> str:
        """Translate an adapter's own wording, such as a label on its page, into plain text.

        Here and below, `language` is as in `Said`, and by default it is the host's own.
        """

    def commands(self, *, group: bool, language: str = "") -> Mapping[str, str]:
        """Each command's word and help, for a platform that has a menu."""

    def usage(self, language: str = "") -> Sequence[Usage]:
        """Every command and every game's verb, with its slots, for typed commands."""

    async def remember(self, address: str, value: str) -> None:
        """Keep a value with a chat, until `FORGET ME`; or with no address, for the platform."""

    async def recall(self, address: str) -> str:
        """Return the value that `remember` last stored for this address, or "" if there is none."""

    def follow_page(self, who: Peeked, after: int = 0) -> AsyncGenerator[Mapping[str, Any], None]:
        """Not public. For the page: a snapshot, with the notes past a cursor, then each update."""

    async def look_up(
        self, who: Peeked, code: str = "", seat: int | None = None
    ) -> Mapping[str, Any]:
        """Not public. For the page: a table's invitation, or the clues about one of its seats."""

    def follow(self, address: str, after: int = 0) -> AsyncGenerator[Message, None]:
        """With `Traits.pulled`: the last day's messages past a cursor, then each new one.

        If the chat has no messages at all, an empty one with id 0 comes first.
        """


class Adapter(Generic[Settings]):
    """A platform. The host does the ordering, pacing, folding, splitting and retrying."""

    name: str
    """One lower-case word. Any `FACEDOWN_<NAME>_*` variable turns the adapter on."""
    settings_type: type[Settings]
    """A pydantic model, filled from those variables."""
    traits = Traits()
    live = False
    """True for a real service with real limits, so that `FACEDOWN_PACING=off` is refused."""
    group_command = ""
    """How a command must be typed in a group, with `{}` for its word: `!{}`."""
    languages: Traversable | None = None
    """A folder of translations for the adapter's own phrases, like `es.mo`."""

    def __init__(self, settings: Settings, host: Host) -> None:
        self.settings, self.host = settings, host

    async def run(self) -> None:
        """Receive input until cancelled. One process runs this, and restarts it if it raises."""

    async def send(self, message: Message) -> str | None:
        """Send one message, or raise a `SendError`. Returns the platform's id for it, if useful."""
        raise NotImplementedError

    def connect(self) -> AbstractAsyncContextManager[Any]:
        """Open whatever the other methods need. Every process does this."""
        return nullcontext()

    def routes(self) -> Iterable["AbstractRouteDef"]:
        """Return the adapter's aiohttp routes, which every process serves."""
        return ()

    def render(self, line: Sequence[Span]) -> str:
        """Return one line in the platform's own markup. Escape every span.

        Add a parameter `language` to be given the code of the reader's language.
        """
        return "".join(span.text for span in line if span.kind != "flourish")

    def cost(self, text: str) -> int:
        """What a rendered text counts for, against `Traits.rate` and the budget."""
        return 1

    def invitation(self, code: str) -> Text | None:
        """One line that tells a friend how to join a table on this platform."""
        return None

    def zones(self, address: str) -> Sequence[str]:
        """The IANA time zones that a person may be in. With none, the person has no quiet hours."""
        return ()

    def first_step(self) -> str:
        """For `facedown setup`: how to start a first game. A link in it is shown as a QR code."""
        return f"Send NEW to the host on {self.name}"

    async def check(self) -> Sequence[str | Misconfigured]:
        """For `facedown doctor`: try the credentials. Returns facts and faults, or raises one."""
        return ()
