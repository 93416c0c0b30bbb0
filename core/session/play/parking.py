"""Setting a table aside, unchanged, while its game cannot be played."""

from facedown.core.session.context.context import Context
from facedown.core.session.context.sitting import Sitting
from facedown.core.session.play import deadlines
from facedown.core.session.records.notes import Footer, Urgency
from facedown.core.session.showing import footers


def park(context: Context, sitting: Sitting) -> None:
    """Close the prompts of a table that is now `parked`, without any of its game's code."""
    table = sitting.table
    table.deadline = max(deadlines.expiry(sitting), context.now)
    for seat in table.seats:
        seat.wait = None
    for to, _ in sitting.audience():
        to.post("", Urgency.NOW, Footer(to.render(footers.parked(sitting))))
