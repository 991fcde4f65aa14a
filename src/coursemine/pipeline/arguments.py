"""Arguments that several public functions take in the same way."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from coursemine.concepts.sheet import SHEET
from coursemine.errors import CoursemineError

Paths = str | Path | Sequence[str | Path]

_MAIN_FILES = ("", SHEET, "corpus.jsonl")


def several(values: object) -> list[Any]:
    """One name or path where a list is allowed is a list of one, never a list of its letters."""
    if isinstance(values, Iterable) and not isinstance(values, str):
        return list(values)
    return [values]


def paths(values: Paths) -> list[Path]:
    return list(map(Path, several(values)))


def check_count(option: str, count: int | None) -> None:
    if count is not None and count < 1:
        raise CoursemineError(f"{option} is {count}. Give 1 or more.")


def output_file(output: str | Path, *inputs: str | Path | None) -> Path:
    """`output`, unless it is a folder, an input, or the main file of an input folder."""
    path = Path(output)
    if os.path.isdir(path):
        raise CoursemineError(f"{path}: is a folder. Give the name of a file to write.")
    read = (Path(given, name) for given in filter(None, inputs) for name in _MAIN_FILES)
    if os.path.exists(path) and any(os.path.exists(file) and path.samefile(file) for file in read):
        raise CoursemineError(f"{path}: is the input, and would be lost. Give another -o.")
    return path
