"""The ways to play that `facedown setup` offers, and the settings that each needs."""

from collections.abc import Mapping
from typing import NamedTuple

from pydantic import BaseModel, SecretStr

from facedown.adapters.sms.settings import ANDROID_NEEDS, TWILIO_NEEDS, SmsSettings
from facedown.plugins.loading import Plugins
from facedown.program.settings import PREFIX


class Question(NamedTuple):
    variable: str
    text: str
    is_secret: bool = False
    is_optional: bool = False


class Route(NamedTuple):
    title: str
    platform: str
    questions: list[Question]
    fixed: Mapping[str, str] = {}
    """Settings that need no question. An empty one is taken away."""


def _about(platform: str, model: type[BaseModel], *names: str) -> list[Question]:
    """Asks for these settings, or else for each one that has no default."""
    fields = model.model_fields
    return [
        Question(variable, field.description or variable, field.annotation is SecretStr)
        for name in names or [name for name, field in fields.items() if field.is_required()]
        for variable, field in [(f"{PREFIX}{platform}_{name}".upper(), fields[name])]
    ]


COUNTRIES = Question(
    f"{PREFIX}SMS_COUNTRIES",
    "Which countries are the players in? Like US,CA, or Enter for the number's own",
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
    no_android = {each.variable: "" for each in android if each not in twilio}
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
