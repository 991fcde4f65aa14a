"""Arguments that several public functions take in the same way."""

from collections.abc import Sequence
from typing import TypeVar

One = TypeVar("One")


def several(values: One | Sequence[One]) -> list[One]:
    """One name or path where a list is allowed is a list of one, never a list of its letters."""
    if isinstance(values, Sequence) and not isinstance(values, str):
        return list(values)
    return [values]  # type: ignore[list-item]
