"""The ways to play that `facedown setup` offers, and the settings that each needs."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, SecretStr, TypeAdapter

from facedown.adapters.sms.settings import ANDROID_NEEDS, TWILIO_NEEDS, SmsSettings
from facedown.plugins.loading import Plugins
from facedown.program.settings import PREFIX


class Question(NamedTuple):
    variable: str
    text: str
    is_secret: bool = False
    is_optional: bool = False
    kind: TypeAdapter[Any] = TypeAdapter(str)
    """The validator for an answer, so that a typing mistake is caught at once."""


class Route(NamedTuple):
    title: str
    platform: str
    questions: list[Question]
    fixed: Mapping[str, str] = {}
    """Settings that need no question. An empty value removes the setting from `.env`."""


def _about(platform: str, model: type[BaseModel], *names: str) -> list[Question]:
    """Returns a question for each named setting, or if none is named, for each required one."""
    required = [name for name, field in model.model_fields.items() if field.is_required()]
    return [_question(platform, model, name) for name in names or required]


def _question(platform: str, model: type[BaseModel], name: str) -> Question:
    variable, field = f"{PREFIX}{platform}_{name}".upper(), model.model_fields[name]
    annotation: Any = Annotated[field.annotation, *field.metadata, None]
    is_secret = field.annotation is SecretStr
    return Question(
        variable, field.description or variable, is_secret, kind=TypeAdapter(annotation)
    )


COUNTRIES = _question("sms", SmsSettings, "countries")._replace(
    text="Which countries are the players in? Like US,CA, or Enter for the number's own",
    is_optional=True,
)
_PUBLIC_URL = Question(
    f"{PREFIX}PUBLIC_URL", "The https:// address at which Twilio can reach this host"
)


def routes() -> dict[str, Route]:
    own = {
        name: Route(name.title(), name, _about(name, adapter.settings_type))
        for name, adapter in Plugins().adapters(lambda name: name not in ("web", "sms")).items()
    }
    android = _about("sms", SmsSettings, *ANDROID_NEEDS)
    twilio = _about("sms", SmsSettings, *TWILIO_NEEDS, "number")
    no_android = {each.variable: "" for each in android if each.variable != twilio[-1].variable}
    return {
        "network": Route(
            "In the browser, on this network", "web", [], {f"{PREFIX}HOST": "0.0.0.0"}
        ),
        **({"telegram": own.pop("telegram")} if "telegram" in own else {}),
        "android": Route("By text, through an Android phone", "sms", [*android, COUNTRIES]),
        "twilio": Route(
            "By text, through Twilio", "sms", [*twilio, _PUBLIC_URL, COUNTRIES], no_android
        ),
        **own,
    }
