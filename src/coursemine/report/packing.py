"""A course as the JSON that `scripts/course.js` unpacks.

The scripts draw only the view that is open, so a large course costs little to write or to open.
Lectures and concepts are referred to by number, and offsets count code points.
"""

from hashlib import sha256
from itertools import pairwise
from pathlib import Path
from typing import Any

from coursemine.concepts.model import Glossary
from coursemine.concepts.sheet import sheet_rows
from coursemine.course.model import Lecture
from coursemine.quiz.model import GAP, Question, Quiz
from coursemine.quiz.phrases import PHRASES
from coursemine.report.video import video_link

Place = tuple[int, int | None, int | None]  # lecture, offset, seconds


def pack_report(glossary: Glossary, quiz: Quiz | None, folder: Path) -> dict[str, Any]:
    """Concepts travel as the rows of `concepts.csv`, which the page must be able to give back."""
    lectures = glossary.course.lectures
    numbers = {lecture.id: number for number, lecture in enumerate(lectures)}

    def place(lecture: str | None, offset: int | None, seconds: float | None) -> Place | None:
        if lecture is None or lecture not in numbers:
            return None
        return numbers[lecture], offset, None if seconds is None else int(seconds)

    def packed(question: Question) -> dict[str, Any]:
        taught = place(question.lecture, None, question.seconds)
        title = lectures[taught[0]].title if taught else ""
        remark = PHRASES[glossary.course.language].beyond_place(question.feedback, title)
        return vars(question) | {"taught": taught, "remark": remark}

    # Flat lists of numbers: a tuple for each mention would keep the garbage collector busy.
    spans: dict[str, list[int]] = {lecture.id: [] for lecture in lectures}
    rows = {c.name: row for row, c in enumerate(glossary.concepts) if c.status != "drop"}
    for lecture, start, end, concept, _ in glossary.mentions:
        if concept in rows:
            spans[lecture] += (start, end, rows[concept])
    return {
        "lectures": [_pack_lecture(lecture, spans[lecture.id], folder) for lecture in lectures],
        "sheet": sheet_rows(glossary.concepts),
        "taught": [place(c.lecture, c.offset, c.seconds) for c in glossary.concepts],
        "digest": _digest(glossary),
        "questions": list(map(packed, quiz.questions if quiz else ())),
        "gap": GAP,
    }


def _pack_lecture(lecture: Lecture, spans: list[int], folder: Path) -> dict[str, Any]:
    cues = lecture.cues
    return {
        "id": lecture.id,
        "title": lecture.title or lecture.id,
        "text": lecture.text,
        "spans": spans,
        "video": video_link(lecture.video, folder) if lecture.video else None,
        "duration": cues[-1].end if cues else None,
        "cueOffsets": [cue.offset for cue in cues],
        "cueSeconds": [int(cue.start) for cue in cues],
        # The silence before each cue, in tenths of a second, suggests where paragraphs start.
        "cuePauses": [0, *(int((cue.start - before.end) * 10) for before, cue in pairwise(cues))],
    }


def _digest(glossary: Glossary) -> str:
    """Names the marks that a browser stores, so that they never apply to another glossary."""
    lines = [glossary.course.name, *(f"{c.name},{c.status}" for c in glossary.concepts)]
    return sha256("\n".join(lines).encode(errors="replace")).hexdigest()[:16]
