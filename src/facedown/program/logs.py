"""Logs one JSON object per line. Only facedown's own records keep their message text."""

import json
import logging
import sys
from datetime import UTC, datetime

from facedown.core.host.logs import describe


class Structured(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # Libraries log URLs with tokens, phone numbers and SQL parameters.
        ours = record.name.partition(".")[0] == "facedown"
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "event": record.getMessage() if ours else f"see {record.filename}:{record.lineno}",
            **(getattr(record, "facts", {}) if ours else {}),
        }
        if record.exc_info and record.exc_info[1]:
            line["error"] = describe(record.exc_info[1])
        return json.dumps(line, default=str)


def start_logging(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(Structured())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("facedown").setLevel(level.upper())
