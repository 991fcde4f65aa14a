"""The report: a course's glossary, transcripts, map and quiz in one page.

Python packs the course as JSON, and the scripts draw only the view that is open. That keeps both
writing and opening quick for a course of any size.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import Any

from coursemine.concepts.model import Concept, Glossary
from coursemine.concepts.sheet import sheet_rows
from coursemine.course.clock import clock
from coursemine.course.model import Lecture
from coursemine.quiz.model import GAP, Question, Quiz
from coursemine.report.page import render
from coursemine.report.video import is_web_address, video_link

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


@dataclass(frozen=True)
class Reading:
    """An article to read further about a concept."""

    title: str
    url: str | None
    excerpt: str
    licence: str


@dataclass(frozen=True)
class Link:
    """A file to download. `href` is relative to the page."""

    label: str
    href: str


def write_report(
    glossary: Glossary,
    path: Path,
    *,
    folder: Path,
    quiz: Quiz | None = None,
    reading: Mapping[str, Sequence[Reading]] | None = None,
    downloads: Sequence[Link] = (),
    corpus_page: str | None = None,
) -> None:
    """Write the report to `path`. Links to media are relative to `folder`, its final place.

    `reading` is by concept name, and `corpus_page` is the relative link to a harvest's page.
    """
    course = glossary.course
    header, *rows = sheet_rows(glossary.concepts)
    lectures = _Lectures(glossary)
    questions = quiz.questions if quiz else ()
    render(
        path,
        "glossary.html",
        language=course.language,
        title=course.name,
        key_concepts=glossary.tier("key"),
        titles={lecture.id: lecture.title for lecture in course.lectures},
        clock=clock,
        downloads=downloads,
        corpus_page=corpus_page,
        report={
            "lectures": [lectures.pack(lecture, folder) for lecture in course.lectures],
            "concepts": [
                _pack_concept(concept, lectures, (reading or {}).get(concept.name, ()))
                for concept in glossary.concepts
            ],
            "questions": [_pack_question(question, lectures) for question in questions],
            "gap": GAP,
            "sheet": {"header": header, "rows": rows, "digest": _digest(course.name, rows)},
        },
    )


class _Lectures:
    """A course's lectures as the scripts count them: by number, with offsets in UTF-16 units."""

    def __init__(self, glossary: Glossary) -> None:
        lectures = glossary.course.lectures
        self._numbers = {lecture.id: number for number, lecture in enumerate(lectures)}
        self._to_units = {lecture.id: _unit_counter(lecture.text) for lecture in lectures}
        self._mentions: dict[str, list[tuple[int, int, int]]] = {id_: [] for id_ in self._numbers}
        rows = {c.name: row for row, c in enumerate(glossary.concepts) if c.status != "drop"}
        for lecture, start, end, concept, _ in glossary.mentions:
            if concept in rows:
                self._mentions[lecture].append((start, end, rows[concept]))

    def pack(self, lecture: Lecture, folder: Path) -> dict[str, Any]:
        units = self._to_units[lecture.id]
        mentions = sorted(self._mentions[lecture.id])
        video = video_link(lecture.video, folder) if lecture.video else None
        return {
            "id": lecture.id,
            "title": lecture.title or lecture.id,
            "text": lecture.text,
            "video": video._asdict() if video else None,
            "duration": lecture.cues[-1].end if lecture.cues else None,
            "cueOffsets": [units(cue.offset) for cue in lecture.cues],
            "cueSeconds": [int(cue.start) for cue in lecture.cues],
            "cuePauses": _pauses(lecture),
            "spans": [(units(start), units(end), row) for start, end, row in mentions],
        }

    def place(
        self, lecture: str | None, seconds: float | None, offset: int | None = None
    ) -> dict[str, int | None] | None:
        """Where something is taught; None if that is unknown, or the lecture has gone."""
        if lecture is None or lecture not in self._numbers:
            return None
        return {
            "lecture": self._numbers[lecture],
            "offset": None if offset is None else self._to_units[lecture](offset),
            "seconds": None if seconds is None else int(seconds),
        }


def _unit_counter(text: str) -> Callable[[int], int]:
    """From code points to the UTF-16 units by which JavaScript indexes `text`."""
    if text.isascii() or not (wide := [match.start() for match in _TWO_UNITS.finditer(text)]):
        return int
    return lambda offset: offset + bisect_left(wide, offset)


def _pauses(lecture: Lecture) -> list[int]:
    """The silence before each cue in tenths of a second, which suggests where paragraphs start."""
    return [0, *(int((cue.start - before.end) * 10) for before, cue in pairwise(lecture.cues))]


def _digest(course: str, rows: object) -> str:
    """Names the marks that a browser stores, so that they never apply to another glossary."""
    return sha256(repr((course, rows)).encode()).hexdigest()[:16]


def _pack_concept(
    concept: Concept, lectures: _Lectures, reading: Sequence[Reading]
) -> dict[str, Any] | None:
    """None for a dropped concept, whose row is there only to be downloaded again."""
    if concept.status == "drop":
        return None
    return {
        "name": concept.name,
        "aliases": concept.aliases,
        "tier": concept.tier,
        "status": concept.status,
        "count": concept.mentions,
        "definition": concept.definition,
        "taught": lectures.place(concept.lecture, concept.seconds, concept.offset),
        "reading": [
            vars(article) | {"url": article.url if is_web_address(article.url or "") else None}
            for article in reading
        ],
    }


def _pack_question(question: Question, lectures: _Lectures) -> dict[str, Any]:
    return {
        "stem": question.stem,
        "answer": question.answer,
        "distractors": question.distractors,
        "pairs": question.pairs,
        "feedback": question.feedback,
        "taught": lectures.place(question.lecture, question.seconds),
    }
