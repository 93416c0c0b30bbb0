"""Bringing a database up to this version's schema."""

from functools import cache
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from facedown.storage.engines import Unusable

_MIGRATIONS = Path(__file__).parent / "migrations"


@cache
def formats() -> list[str]:
    """Returns every readable format, newest first. A format is the number of its migration."""
    return sorted((path.name[:4] for path in _MIGRATIONS.glob("versions/0*.py")), reverse=True)


def revision(connection: Connection) -> str | None:
    """Returns the database's format, or None if it is new. Raises `Unusable` for a newer format."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    current: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if current and current not in formats():
        raise Unusable(
            f"it was written by a newer facedown (schema {current}). Upgrade facedown; "
            "the database has not been touched"
        )
    return current


def migrate(connection: Connection, to: str = "head") -> None:
    """Migrate within the caller's transaction, so that it happens wholly or not at all."""
    from alembic import command  # Alembic is slow to import.
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)
