"""Arguments that several public functions take in the same way."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from coursemine.errors import CoursemineError

One = TypeVar("One")

_MAIN_FILES = ("", "concepts.csv", "corpus.jsonl")


def several(values: One | Sequence[One]) -> list[One]:
    """One name or path where a list is allowed is a list of one, never a list of its letters."""
    if isinstance(values, Sequence) and not isinstance(values, str):
        return list(values)
    return [values]  # type: ignore[list-item]


def output_file(output: str | Path, *inputs: str | Path | None) -> Path:
    """`output`, unless writing it would destroy an input, or the main file of an input folder."""
    path = Path(output)
    for given in map(Path, filter(None, inputs)):
        if path.resolve() in [(given / name).resolve() for name in _MAIN_FILES]:
            raise CoursemineError(f"{path}: is the input, and would be lost. Give another -o.")
    return path
