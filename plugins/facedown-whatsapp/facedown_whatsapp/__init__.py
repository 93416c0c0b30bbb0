"""WhatsApp for facedown."""

from typing import Any

from facedown import Adapter, hookimpl
from facedown_whatsapp.adapter import WhatsAppAdapter


@hookimpl
def facedown_adapters() -> list[type[Adapter[Any]]]:
    return [WhatsAppAdapter]
