"""`facedown backup` and `facedown restore`."""

import time
from datetime import UTC, datetime
from pathlib import Path

from facedown.cli.reading import snapshot
from facedown.problem import Problem
from facedown.program.database import opened, require_existing
from facedown.program.settings import Environment, Settings
from facedown.storage import backup as backups

_DATED = f"facedown-{'[0-9]' * 8}-{'[0-9]' * 6}.db"
"""The glob for dated backups. Pruning deletes only files that match it."""


def _dated(folder: Path) -> Path:
    folder.mkdir(0o700, parents=True, exist_ok=True)
    while (path := folder / f"facedown-{datetime.now(UTC):%Y%m%d-%H%M%S}.db").exists():
        time.sleep(0.1)
    return path


def backup(where: str, keep: int) -> None:
    is_folder = (path := Path(where)).is_dir() or where.endswith(("/", "\\")) or not path.suffix
    if path.exists() and not path.is_dir():
        raise Problem(f"{path} already exists; a backup never overwrites a file")
    require_existing(settings := Environment.load().read(Settings))
    with opened(settings, writes=False, any_format=True) as store:
        try:
            backups.back_up(store, file := _dated(path) if is_folder else path)
            print(f"Backed up to {file}. It holds hands and phone numbers, so keep it private.")
            # The new backup is kept even if a wrong clock has dated others after it.
            others = sorted({*path.glob(_DATED)} - {file}, reverse=True) if is_folder else []
            for old in others[keep - 1 :]:
                old.unlink()
                print(f"Deleted {old}.")
        except OSError as error:
            raise Problem(f"cannot write {path}: {error.strerror}") from None


def restore(path: Path) -> None:
    settings = Environment.load().read(Settings)
    path = max(path.glob(_DATED), default=path)
    try:
        # Open the backup first, so that a bad one does not leave a new, empty database behind.
        with backups.opened(path) as source, opened(settings, serving=True) as store:
            backups.copy_all(source, store)
    except backups.NotABackup as error:
        raise Problem(f"cannot restore from {path}: {error}") from None
    with snapshot() as look:
        stood = datetime.fromtimestamp(look.shared.heartbeat, UTC)
    print(f"Restored from {path}, as it stood at {stood:%Y-%m-%d %H:%M:%S} UTC.")
