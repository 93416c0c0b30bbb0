"""The current problems that the database shows. Anyone may read them, so they name nobody."""

from facedown.core.host.shared_state import FOLD_SECONDS, PULSE, SharedState
from facedown.core.host.store import Transaction
from facedown.core.language.durations import MINUTE

LATE = MINUTE
"""The delay at which a prompt, an answer or a deadline is late. Other mail adds `FOLD_SECONDS`."""

_HINDRANCES = {
    "bug": "open tables that a bug has parked: {}. Mend it, or close them",
    "game": "open tables that need this game: {}. Install it, or close them",
    "adapter": "open tables with players on this platform: {}. Turn it on, or close them",
}


def problems(
    store: Transaction, shared: SharedState, wall: float, pulse: float = PULSE
) -> dict[str, str]:
    """Returns a description of each current problem, by its source."""
    found = {source: each.problem for source, each in shared.trouble.items()}
    for (kind, plugin), tables in store.hindrances():
        source = f"{plugin}/{'parked' if kind == 'bug' else 'missing'}"
        found[source] = _HINDRANCES[kind].format(tables)
    for queue in store.queues(wall):
        allowed = LATE if queue.urgent else LATE + FOLD_SECONDS
        if queue.delay > allowed and queue.platform in shared.budgets:
            found[f"{queue.platform}/queue"] = (
                "mail is held up, and the timers of its prompts with it: "
                "sends are failing or slow, or a daily budget or share is spent"
            )
    overdue = shared.table_time(wall, pulse) - LATE
    if any(deadline < overdue for _, deadline in store.soonest_tables(1)):
        found["timers"] = "a deadline is over a minute late"
    return found
