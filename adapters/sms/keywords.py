"""Reading the words that carriers expect every sender to obey."""

import re

from anyascii import anyascii

from facedown import Said, carriers


def said(sender: str, body: str, id: str, *, yes_opts_in: bool) -> Said:
    """Turns a carrier's keyword into "stop" or "start". The host itself confirms a "stop"."""
    # A signature may follow the word, and a keyboard may have put it in another script.
    first_line = body.strip().partition("\n")[0][:40]
    word = anyascii(re.sub(r"[\W_]", "", first_line)).upper()
    if word in carriers.STOP:
        return Said(sender, "stop", id=id)
    if word == "YES":
        return Said(sender, body, opts_in=yes_opts_in, id=id)
    if word in carriers.START:
        return Said(sender, "start", opts_in=True, id=id)
    return Said(sender, body, id=id)
