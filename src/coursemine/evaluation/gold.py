"""Read people's labels: `spans` and `concepts` in JSON Lines, or DS-MOCE's released `tags`."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from coursemine.course.files import InputFile, list_files
from coursemine.course.names import JSON_LINES
from coursemine.course.read import read_course
from coursemine.errors import CoursemineError
from coursemine.language import Span
from coursemine.storage.jsonl import Record, parse_json, parse_jsonl
from coursemine.storage.text import decode

_TAGS = {"0": "O", "1": "B", "2": "I", "O": "O", "B": "B", "I": "I"}


@dataclass(frozen=True)
class LabelledLecture:
    """A lecture with the id and text that `read_course` gives it. None means not labelled."""

    id: str
    text: str = field(repr=False)
    disciplines: tuple[str, ...] = ()
    spans: tuple[Span, ...] | None = None
    concepts: tuple[str, ...] | None = None


def read_gold(
    path: Path, *, language: str | None = None, encoding: str | None = None
) -> list[LabelledLecture]:
    """The labelled lectures of a file, folder or zip. There is at least one."""
    course = read_course(path, language=language, encoding=encoding)
    skipped = {skipped.file for skipped in course.skipped}
    labelled = [
        _labelled(record, place)
        for file in list_files(path)
        if file.name not in skipped
        for place, record in _records(file, encoding)
    ]
    # The course reader may have made up an id, or changed it to keep two files apart.
    by_text = {lecture.text: lecture for lecture in reversed(labelled)}
    by_id = {(lecture.id, lecture.text): lecture for lecture in labelled}
    gold = [
        replace(found, id=lecture.id)
        for lecture in course.lectures
        if (found := by_id.get((lecture.id, lecture.text)) or by_text.get(lecture.text))
        and (found.spans is not None or found.concepts is not None)
    ]
    if not gold:
        raise CoursemineError(
            f'{path}: has no labels. Give JSON Lines whose lectures have "spans", such as '
            '[[0, 7]], or "concepts".'
        )
    return gold


def _records(file: InputFile, encoding: str | None) -> Iterator[tuple[str, Record]]:
    if file.suffix not in (".json", *JSON_LINES):
        return
    source = decode(file.read()[0], file.name, encoding).text
    if file.suffix in JSON_LINES:
        for line, record in parse_jsonl(io.StringIO(source, newline=None), file.name):
            yield f"{file.name}, line {line}", record
        return
    entries, shared = parse_json(source), {}
    if isinstance(entries, dict):
        shared = {"disciplines": entries.get("fields")}
        entries = entries.get("videos")
    for number, entry in enumerate(entries if isinstance(entries, list) else (), 1):
        if isinstance(entry, dict):
            yield f"{file.name}, entry {number}", entry | shared


def _labelled(record: Record, place: str) -> LabelledLecture:
    text, spans, concepts = str(record.get("text")), None, None
    if "str_words" in record:
        text = "".join(record["str_words"])
        if record.get("tags") is not None:
            spans = _tagged_spans(record["str_words"], record["tags"], place)
    elif record.get("spans") is not None:
        spans = tuple(_span(span, len(text), place) for span in _as_list(record["spans"]))
    if record.get("concepts") is not None:
        concepts = _texts(record["concepts"])
    disciplines = _texts(record.get("disciplines") or [])
    return LabelledLecture(str(record.get("id")), text, disciplines, spans, concepts)


def _span(value: Any, length: int, place: str) -> Span:
    match value:
        case [int(start), int(end), *_] | {"start": int(start), "end": int(end)} if (
            0 <= start < end <= length
        ):
            return start, end
    raise CoursemineError(
        f"{place}: the span {str(value)[:50]} is not two integers within the text's {length:,} "
        "characters. Write [start, end] in code points from 0, with the end exclusive."
    )


def _tagged_spans(words: list[str], tags: Any, place: str) -> tuple[Span, ...]:
    """As in the CoNLL evaluation, an I after an O starts a mention."""
    letters = [_TAGS.get(str(tag).partition("-")[0]) for tag in _as_list(tags)]
    if len(letters) != len(words) or None in letters:
        raise CoursemineError(
            f'{place}: "tags" does not fit the {len(words):,} items of "str_words". '
            "Give one tag for each: 0 (outside), 1 (beginning) or 2 (inside)."
        )
    spans: list[Span] = []
    start = 0
    for word, tag, before in zip(words, letters, ["O", *letters], strict=False):
        end = start + len(word)
        if tag == "I" and before != "O":
            spans[-1] = (spans[-1][0], end)
        elif tag != "O":
            spans.append((start, end))
        start = end
    return tuple(spans)


def _texts(value: Any) -> tuple[str, ...]:
    return tuple(text for item in _as_list(value) if (text := str(item).strip()))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
