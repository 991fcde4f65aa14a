"""JSON Lines, streamed."""

import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from coursemine.errors import CoursemineError

Record = dict[str, Any]

MAX_LINE_CHARACTERS = 64 * 2**20
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_jsonl(path: Path) -> Iterator[tuple[int, Record]]:
    """Yield the line number and object of each line of a UTF-8 file, gzipped or not."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            lines = iter(partial(file.readline, MAX_LINE_CHARACTERS + 1), "")
            yield from parse_jsonl(lines, str(path))
    except UnicodeDecodeError:
        raise CoursemineError(f"{path}: is not UTF-8. Save it as UTF-8.") from None
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise CoursemineError(f"{path}: is cut off or damaged. Fetch it again.") from None
    except OSError as error:
        raise CoursemineError(f"{path}: {error.strerror}. Check the path.") from None


def parse_jsonl(
    lines: Iterable[str], place: str, numbers: Iterable[int] = ()
) -> Iterator[tuple[int, Record]]:
    """Yield the line number and object of each line that is not blank.

    If the lines were picked from a file, `numbers` says where they stood.
    """
    for number, line in zip(numbers or count(1), lines, strict=False):
        if len(line) > MAX_LINE_CHARACTERS:
            raise CoursemineError(
                f"{place}, line {number}: is longer than the limit of {MAX_LINE_CHARACTERS:,} "
                "characters. Split the record."
            )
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
