"""The page's own files, arranged so that a slow connection needs few round trips to load them."""

import re
from importlib.resources import files

_FOLDER = files(__package__) / "page"
_IMPORT = re.compile(r'@import "(.*)";')


def read(name: str) -> str | None:
    """Returns a file's text, with each style sheet that it imports put in place."""
    if not (file := _FOLDER.joinpath(name)).is_file():
        return None
    return _IMPORT.sub(lambda found: read(found[1]) or "", file.read_text("utf-8"))


def preloads() -> str:
    """Returns a link to every module, or a browser would find them one import at a time."""
    names = (
        folder + file.name
        for folder in ("", "vendor/", "views/")
        for file in _FOLDER.joinpath(folder).iterdir()
        if file.name.endswith(".js") and file.name != "notifier.js"  # That is a service worker.
    )
    return "\n".join(f'<link rel="modulepreload" href="web/{name}">' for name in sorted(names))
