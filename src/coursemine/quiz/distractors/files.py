"""A user's own questions, as JSON Lines or CSV."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from coursemine.errors import CoursemineError
from coursemine.storage.jsonl import Record, read_jsonl
from coursemine.storage.table import read_table

MAX_CHARACTERS = 10_000  # of a question or an answer
_TABLE_SUFFIXES = (".csv", ".tsv", ".txt")


class OwnQuestion(NamedTuple):
    id: str | int
    stem: str
    answer: str


def read_questions(path: Path) -> list[OwnQuestion]:
    """Read `question`, `answer` and `id`, which defaults to the question's number.

    Other fields, any `distractors` among them, are left behind.
    """
    questions: list[OwnQuestion] = []
    lines: dict[str | int, int] = {}
    for line, record in _records(path):
        place = f"{path}, line {line}"
        stem, answer = (_text(record, field, place) for field in ("question", "answer"))
        given = record.get("id")
        identifier = given if isinstance(given, str | int) and given != "" else len(questions) + 1
        if (earlier := lines.setdefault(identifier, line)) != line:
            raise CoursemineError(
                f"{place}: the id '{identifier}' is also on line {earlier}. Change one."
            )
        questions.append(OwnQuestion(identifier, stem, answer))
    if not questions:
        raise CoursemineError(f"{path}: has no questions. Add some, each with its answer.")
    return questions


def _records(path: Path) -> Iterator[tuple[int, Record]]:
    if path.suffix.lower() in _TABLE_SUFFIXES:
        yield from read_table(path, required=("question", "answer"))
    else:
        for line, record in read_jsonl(path):
            yield line, {name.strip().lower(): value for name, value in record.items()}


def _text(record: Record, field: str, place: str) -> str:
    value = record.get(field)
    text = " ".join(str(value).split()) if isinstance(value, str | int | float) else ""
    if not text:
        raise CoursemineError(
            f"{place}: has no '{field}' text. Fill it in, or remove the question."
        )
    if len(text) > MAX_CHARACTERS:
        raise CoursemineError(
            f"{place}: the {field} is longer than the limit of {MAX_CHARACTERS:,} characters. "
            "Shorten it."
        )
    return text
