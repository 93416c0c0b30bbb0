"""Each kind of stored record, to and from its JSON."""

from typing import TypeVar

from pydantic import TypeAdapter

from facedown.core.host.shared_state import SharedState
from facedown.core.session.records.chat import Chat
from facedown.core.session.records.notes import Note
from facedown.core.session.records.table import Table

T = TypeVar("T")
CHAT, TABLE, NOTE = TypeAdapter(Chat), TypeAdapter(Table), TypeAdapter(Note)
SHARED_STATE = TypeAdapter(SharedState)


def dump(codec: TypeAdapter[T], record: T) -> str:
    """Returns JSON. Raises on a plugin's value of the wrong type, which could not be read back."""
    return codec.dump_json(record, by_alias=True, warnings="error").decode()
