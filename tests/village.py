"""Dealing Werewolf with known roles."""

from facedown.core.games.werewolf.state import Role

_BY_INITIAL = {role[0]: role for role in Role}


def stack_roles(room, initials):
    """For example, `wsdvv`: the first seat is a wolf, the second the seer, and so on."""
    room.runtime.setup.stacks.append([_BY_INITIAL[each] for each in initials])
