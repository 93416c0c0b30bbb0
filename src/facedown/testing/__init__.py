"""Testing a plugin, with pytest.

`from facedown.testing import table` gives a test module the fixture.
"""

from collections.abc import Iterator

import pytest

pytest.register_assert_rewrite("facedown.testing.adapters")

from facedown.program.ports import free_port  # noqa: E402
from facedown.simulation.room import Phone, Room  # noqa: E402
from facedown.testing.adapters import AdapterChecks  # noqa: E402
from facedown.testing.bench import Player  # noqa: E402
from facedown.testing.games import check_game  # noqa: E402

__all__ = ["AdapterChecks", "Phone", "Player", "Room", "check_game", "free_port", "table"]


@pytest.fixture
def table() -> Iterator[Room]:
    """The real host with every installed game, in memory, on a simulated clock."""
    with Room() as room:
        yield room
