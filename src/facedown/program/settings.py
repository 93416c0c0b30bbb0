"""Settings, from the environment and from `.env`."""

import io
import os
import re
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from dotenv.parser import parse_stream
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    TypeAdapter,
    ValidationError,
)

from facedown.core.language.catalogue import ENGLISH, codes, known_language
from facedown.problem import Problem
from facedown.program.files import read_text

PREFIX, DOT_ENV = "FACEDOWN_", Path(".env")
Model = TypeVar("Model", bound=BaseModel)


def _language(tag: str) -> str:
    if code := known_language(tag):
        return code
    raise ValueError(f"it should be {ENGLISH.listing(codes(), 'or')}")


def platform_and_address(written: str) -> tuple[str, str]:
    """Parses +15551234567 or telegram:12345 into a platform and an address."""
    if re.fullmatch(r"(?:sms:)?\+[\d ().-]+", written):
        return "sms", "+" + re.sub(r"\D", "", written)
    platform, _, address = written.partition(":")
    return platform, address


def _chat(written: str) -> tuple[str, str]:
    if not all(found := platform_and_address(written)):
        raise ValueError("write it like +15551234567, with the country code, or telegram:12345")
    return found


def _without_service_links(variables: Mapping[str, str]) -> dict[str, str]:
    """For a service called facedown, Kubernetes sets FACEDOWN_PORT=tcp://... and several more."""
    ports = (name for name, value in variables.items() if re.match("(tcp|udp|sctp)://", value))
    services = "|".join(re.escape(n.removesuffix("_PORT")) for n in ports if n.endswith("_PORT"))
    link = re.compile(rf"({services})_(PORT(_\d+_.*)?|SERVICE_(HOST|PORT.*))")
    return {name: value for name, value in variables.items() if not link.fullmatch(name)}


class Settings(BaseModel):
    database_url: SecretStr = SecretStr("sqlite:///facedown.db")
    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    public_url: HttpUrl | None = None
    metrics_token: SecretStr | None = None
    operator: Annotated[tuple[str, str], BeforeValidator(_chat)] | None = None
    heartbeat_url: HttpUrl | None = None
    pacing: bool = True
    language: Annotated[str, AfterValidator(_language)] = ENGLISH.code
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)
    ] = "info"


def reason_for(invalid: ValidationError) -> str:
    """Says what is wrong with a value, and leaves the value out, since it may be a secret."""
    reason = invalid.errors()[0]["msg"].removeprefix("Value error, ")
    return reason[0].lower() + reason[1:]


class Environment:
    """The `FACEDOWN_*` variables that have a value, without the prefix and in lower case."""

    def __init__(self, variables: Mapping[str, str]) -> None:
        self._values = {
            name[len(PREFIX) :].lower(): value.strip()
            for name, value in variables.items()
            if name.upper().startswith(PREFIX) and value.strip()
        }
        self._known: set[str] = set()

    @classmethod
    def load(cls, path: Path = DOT_ENV, changes: Mapping[str, str] | None = None) -> "Environment":
        """The shell's variables override the file's, and `changes` override both."""
        variables = {}
        for line in parse_stream(io.StringIO(read_text(path) if path.is_file() else "")):
            if line.error or (line.key and line.value is None):
                text = line.original.string
                number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
                raise Problem(f"{path}, line {number}: write it as NAME=value")
            if line.key:
                variables[line.key.upper()] = (line.value or "").strip("“”‘’")
        return cls({**variables, **_without_service_links(os.environ), **(changes or {})})

    def value(self, variable: str) -> str:
        return self._values.get(variable.removeprefix(PREFIX).lower(), "")

    def switch(self, name: str) -> bool | None:
        """Returns whether `FACEDOWN_<NAME>` is on, or None if it is not set."""
        self._known.add(name)
        try:
            return (
                TypeAdapter(bool).validate_python(self._values[name])
                if name in self._values
                else None
            )
        except ValidationError:
            raise Problem(f"{PREFIX}{name.upper()} should be on or off") from None

    def configures(self, name: str) -> bool:
        switch = self.switch(name)
        if switch is False:
            self._known.update(key for key in self._values if key.startswith(f"{name}_"))
        return any(key.startswith(f"{name}_") for key in self._values) if switch is None else switch

    def read(self, model: type[Model], name: str = "") -> Model:
        prefix = f"{name}_" if name else ""
        keys = {field: prefix + field for field in model.model_fields}
        self._known.update(keys.values())
        try:
            return model(**{f: self._values[key] for f, key in keys.items() if key in self._values})
        except ValidationError as invalid:
            error = invalid.errors()[0]
            if not error["loc"]:
                reason = error["msg"].removeprefix("Value error, ")
                hint = self._misspelt(prefix) if reason.endswith("is not set") else ""
                raise Problem(reason + hint) from None
            variable = f"{PREFIX}{prefix}{error['loc'][0]}".upper()
            if error["type"] == "missing":
                raise Problem(f"{variable} is not set{self._misspelt(prefix)}") from None
            raise Problem(f"{variable} is wrong: {reason_for(invalid)}") from None

    def _misspelt(self, prefix: str) -> str:
        odd = sorted(key for key in self._values.keys() - self._known if key.startswith(prefix))
        return f", and {PREFIX}{odd[0].upper()} is not a setting" if odd and prefix else ""

    def strays(self, others: Callable[[], Iterable[str]]) -> Iterable[str]:
        """Yields a warning for each unread variable. `others` gives more names to suggest."""
        strays = sorted(self._values.keys() - self._known)
        settings = {*self._known, *others()} if strays else set()
        for key in strays:
            near = get_close_matches(key, settings - {key}, n=1)
            hint = f"; did you mean {PREFIX}{near[0].upper()}?" if near else ""
            yield f"{PREFIX}{key.upper()} is not a setting{hint}"
