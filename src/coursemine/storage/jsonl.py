"""JSON Lines, streamed."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any

from coursemine.errors import CoursemineError
from coursemine.storage.lines import check_length, read_lines

Record = dict[str, Any]

_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_jsonl(path: Path) -> Iterator[tuple[int, Record]]:
    """Yield the line number and object of each line of a UTF-8 file, compressed or not."""
    return parse_jsonl(read_lines(path), str(path))


def parse_jsonl(
    lines: Iterable[str], place: str, numbers: Iterable[int] = ()
) -> Iterator[tuple[int, Record]]:
    """Yield the line number and object of each line that is not blank.

    If the lines were picked from a file, `numbers` says where they stood.
    """
    for number, line in zip(numbers or count(1), lines, strict=False):
        check_length(line, place, number)
        if line.strip():
            yield number, _parse_record(line, f"{place}, line {number}")


def parse_json(text: str) -> Any:
    """A JSON value that can be written out again. Raises `ValueError` if `text` is none."""
    try:
        value = json.loads(text)
        if _SURROGATE_ESCAPE.search(text):
            # Half of an emoji is not Unicode. One stand-in each keeps the offsets.
            value = json.loads(_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))
    except RecursionError:
        raise ValueError("nested too deeply") from None
    return value


def _parse_record(line: str, place: str) -> Record:
    try:
        record = parse_json(line)
    except ValueError:
        record = None
    if not isinstance(record, dict):
        raise CoursemineError(f"{place}: is not a JSON object. Write one object on each line.")
    return record


def write_jsonl(path: Path, records: Iterable[Mapping[str, Any]]) -> None:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(encode(record) + "\n" for record in records)
