"""Quizzes and glossaries as files for Moodle, Canvas, Anki and spreadsheets."""

import logging
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from coursemine.concepts.model import Glossary
from coursemine.errors import CoursemineError
from coursemine.quiz.export import anki, gift, moodle_glossary, qti, sheet
from coursemine.quiz.export.choices import find_fault
from coursemine.quiz.export.entries import glossary_entries
from coursemine.quiz.export.sheet import read_quiz_csv
from coursemine.quiz.model import Quiz
from coursemine.storage.atomic import replacing

__all__ = ["read_quiz_csv", "write_glossary", "write_quiz"]

logger = logging.getLogger(__name__)

Writer = TypeVar("Writer", bound=Callable[..., None])

_QUIZ_WRITERS = {"gift": gift.write, "qti": qti.write, "anki": anki.write_quiz, "csv": sheet.write}
_GLOSSARY_WRITERS = {"moodle": moodle_glossary.write, "anki": anki.write_glossary}


def write_quiz(quiz: Quiz, path: Path, format: str) -> None:
    """Write `quiz` as "gift", "qti", "anki" or "csv". Refuse an empty or unanswerable one."""
    write = _choose(_QUIZ_WRITERS, format)
    if not quiz.questions:
        raise CoursemineError(f"{path}: there are no questions to write.")
    uses = Counter(question.id for question in quiz.questions)
    for question in quiz.questions:
        twin = "shares its id with another. Change one." if uses[question.id] > 1 else None
        if fault := find_fault(question) or twin:
            raise CoursemineError(f"{path}: the question '{question.id}' {fault}")
    with replacing(path) as scratch:
        write(quiz, scratch)


def write_glossary(glossary: Glossary, path: Path, format: str) -> int:
    """Write the key concepts as "moodle" or "anki", and return how many.

    Those with no definition are left out: Moodle rejects them, and a card would have no back.
    """
    write = _choose(_GLOSSARY_WRITERS, format)
    entries = glossary_entries(glossary)
    defined = [entry for entry in entries if entry.definition]
    if not defined:
        raise CoursemineError(
            f"{path}: no key concept has a definition. Write some in concepts.csv."
        )
    if len(defined) < len(entries):
        logger.info(
            "Left %d of %d concepts out of the exported glossary: they have no definition.",
            len(entries) - len(defined),
            len(entries),
        )
    with replacing(path) as scratch:
        write(glossary.course, defined, scratch)
    return len(defined)


def _choose(writers: Mapping[str, Writer], format: str) -> Writer:
    if format not in writers:
        raise CoursemineError(f"There is no format '{format}'. Choose from {', '.join(writers)}.")
    return writers[format]
