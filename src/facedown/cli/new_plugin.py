"""`facedown new-plugin`."""

import re
from importlib.resources import files
from pathlib import Path

from facedown.plugins.loading import NAME, Plugins
from facedown.problem import Problem

_PLACEHOLDERS = {"game": "mygame", "adapter": "mychat"}
_TO_TRY = {"game": "facedown play {name}", "adapter": "FACEDOWN_{upper}=on facedown serve"}


def new_plugin(kind: str, name: str) -> None:
    if kind not in _PLACEHOLDERS:
        raise Problem(f"a plugin is a game or an adapter, not {kind!r}")
    if not NAME.fullmatch(name):
        raise Problem(
            f"{name!r} won't do: use up to 16 lower-case letters and digits, a letter first"
        )
    if name in (Plugins().games() if kind == "game" else Plugins().adapters(lambda _: True)):
        raise Problem(f"the {kind} name {name} is taken")
    old = _PLACEHOLDERS[kind]
    names = {old: name, old.capitalize(): name.capitalize(), old.upper(): name.upper()}

    def renamed(text: str) -> str:
        return re.sub("|".join(names), lambda found: names[found[0]], text)

    folder = Path(f"facedown-{name}")
    try:
        folder.mkdir()
        for template in files("facedown").joinpath("templates", kind).iterdir():
            if template.is_file():
                text = renamed(template.read_text("utf-8"))
                (folder / renamed(template.name)).write_text(text, "utf-8")
    except OSError as error:
        raise Problem(f"cannot write {folder}: {error.strerror}") from None
    last = _TO_TRY[kind].format(name=name, upper=name.upper())
    print(f"Wrote {folder}. Next:\n\n  cd {folder}\n  pip install pytest -e .\n  pytest\n  {last}")
