"""Bringing a database up to this version's schema."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from facedown.storage.engines import Unusable


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option(
        "script_location", str(Path(__file__).parent / "migrations").replace("%", "%%")
    )
    return config


@cache
def formats() -> list[str]:
    """Every format that this version can read, newest first."""
    return [each.revision for each in ScriptDirectory.from_config(_config()).walk_revisions()]


def revision(connection: Connection) -> str | None:
    """The database's format, or None if it is new. One from a newer facedown is refused."""
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in formats():
        raise Unusable(
            f"it was written by a newer facedown (schema {current}). Upgrade facedown; "
            "the database has not been touched"
        )
    return current


def migrate(connection: Connection, to: str = "head") -> None:
    """Migrate within the caller's transaction, so that it happens wholly or not at all."""
    command.upgrade(_config(connection), to)
