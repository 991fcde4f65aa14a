"""`quiz`."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from coursemine.concepts.model import Glossary
from coursemine.concepts.store import load_glossary
from coursemine.errors import CoursemineError
from coursemine.lexical.vector_files import load_vectors
from coursemine.pipeline.arguments import Paths, check_count, output_file, paths, several
from coursemine.pipeline.subject import subject_sources
from coursemine.quiz import export
from coursemine.quiz.model import Quiz
from coursemine.quiz.selection import find_lectures, spread
from coursemine.quiz.writer import write_questions

logger = logging.getLogger(__name__)


_FORMAT_OF_SUFFIX = {".gift": "gift", ".txt": "gift", ".zip": "qti", ".apkg": "anki", ".csv": "csv"}


@dataclass(frozen=True)
class QuizResult:
    """The file that was written, its questions by kind, and the withheld ones by reason."""

    path: Path
    questions: dict[str, int]
    withheld: dict[str, int]


def make_quiz(
    source: str | Path,
    output: str | Path,
    *,
    format: str | None = None,
    corpus: Paths = (),
    vectors: str | Path | None = None,
    lectures: str | Sequence[str | int] = (),
    count: int | None = None,
) -> QuizResult:
    """Write a quiz as "gift", "qti", "anki" or "csv"; by default, as the suffix of `output` says.

    `source` is a folder from `extract`, or a quiz's CSV file to export as it stands.
    `lectures` are ids, titles or numbers such as "2-5". `count` questions spread over them.
    """
    check_count("-n", count)
    source, path = Path(source), output_file(output, source, vectors, *paths(corpus))
    if not (format := format or _FORMAT_OF_SUFFIX.get(path.suffix.lower())):
        raise CoursemineError(f"{path}: does not tell the format. Give --format.")
    wanted = several(lectures)
    if source.is_file():
        if corpus or vectors or wanted:
            raise CoursemineError(
                f"{source}: is exported as it stands. Leave out --corpus, --vectors and --lectures."
            )
        quiz = export.read_quiz_csv(source)
    else:
        glossary = load_glossary(source)
        chosen = find_lectures(wanted, glossary.course.lectures) if wanted else None
        quiz = quiz_from_glossary(glossary, corpus=corpus, vectors=vectors, lectures=chosen)
    if not quiz.questions:
        raise CoursemineError(
            f"{source}: gives no question that is good enough ({sum(quiz.withheld.values())} "
            "withheld). Write some definitions in concepts.csv, or choose more lectures."
        )
    if count:
        if count > len(quiz.questions):
            logger.info("There are only %d good questions, not %d.", len(quiz.questions), count)
        quiz = spread(quiz, count)
    export.write_quiz(quiz, path, format)
    return QuizResult(path, dict(Counter(q.kind for q in quiz.questions)), quiz.withheld)


def export_glossary(source: str | Path, output: str | Path, *, format: str) -> int:
    """Write the key concepts that have a definition as "moodle" or "anki", and return how many."""
    return export.write_glossary(load_glossary(Path(source)), output_file(output, source), format)


def quiz_from_glossary(
    glossary: Glossary,
    *,
    corpus: Paths = (),
    vectors: str | Path | None = None,
    lectures: set[str] | None = None,
) -> Quiz:
    """Every good question, which may be none. Needs no model and no network."""
    model = load_vectors(Path(vectors)) if vectors else None
    _, texts = subject_sources(glossary, corpus, model)
    return write_questions(glossary, corpus=texts, vectors=model, lectures=lectures)
