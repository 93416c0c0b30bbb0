"""Passing an optional argument only to a plugin's method that declares it, as pluggy does."""

from collections.abc import Callable
from functools import lru_cache, partial
from inspect import signature
from typing import Any, TypeVar

T = TypeVar("T")


@lru_cache(maxsize=256)
def _parameters(method: Callable[..., Any]) -> frozenset[str]:
    return frozenset(signature(method).parameters)


def offer(method: Callable[..., T], **optional: object) -> Callable[..., T]:
    """Returns the method with those of these keyword arguments bound that it declares."""
    wanted = _parameters(getattr(method, "__func__", method))
    return partial(method, **{name: each for name, each in optional.items() if name in wanted})
