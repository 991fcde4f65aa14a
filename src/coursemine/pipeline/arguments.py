"""Arguments that several public functions take in the same way."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from coursemine.errors import CoursemineError

_MAIN_FILES = ("", "concepts.csv", "corpus.jsonl")


def several(values: object) -> list[Any]:
    """One name or path where a list is allowed is a list of one, never a list of its letters."""
    if isinstance(values, Sequence) and not isinstance(values, str):
        return list(values)
    return [values]


def output_file(output: str | Path, *inputs: str | Path | None) -> Path:
    """`output`, unless writing it would destroy an input, or the main file of an input folder."""
    path = Path(output)
    for given in map(Path, filter(None, inputs)):
        if path.resolve() in [(given / name).resolve() for name in _MAIN_FILES]:
            raise CoursemineError(f"{path}: is the input, and would be lost. Give another -o.")
    return path
