"""`distractors` and `quiz`."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import chain, islice, zip_longest
from pathlib import Path

from coursemine.concepts.model import Glossary
from coursemine.concepts.store import load_glossary
from coursemine.corpus.documents import read_documents
from coursemine.encoders.sentences import SentenceEncoder
from coursemine.errors import CoursemineError
from coursemine.language import Language, get_language
from coursemine.language.detect import detect_language
from coursemine.lexical.vector_files import load_vectors
from coursemine.lexical.vectors import WordVectors
from coursemine.pipeline.arguments import output_file, several
from coursemine.quiz import export
from coursemine.quiz.distractors.files import OwnQuestion, read_questions
from coursemine.quiz.distractors.propose import nearest_words, propose
from coursemine.quiz.distractors.subject import Subject
from coursemine.quiz.model import Quiz
from coursemine.quiz.selection import find_lectures, spread
from coursemine.quiz.writer import write_questions
from coursemine.storage.atomic import replacing
from coursemine.storage.jsonl import write_jsonl

logger = logging.getLogger(__name__)

StrPath = str | Path

ENCODERS = {
    "en": "sentence-transformers/all-MiniLM-L6-v2",
    "zh": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
_FORMAT_OF_SUFFIX = {".gift": "gift", ".txt": "gift", ".zip": "qti", ".apkg": "anki", ".csv": "csv"}
_LANGUAGE_SAMPLE = 20  # documents


@dataclass(frozen=True)
class DistractorsResult:
    """The file that was written, its number of questions, and the sentence encoder, if any."""

    path: Path
    questions: int
    encoder: str | None


@dataclass(frozen=True)
class QuizResult:
    """The file that was written, its questions by kind, and the withheld ones by reason."""

    path: Path
    questions: dict[str, int]
    withheld: dict[str, int]


def propose_distractors(
    questions: StrPath,
    output: StrPath,
    *,
    corpus: StrPath | Sequence[StrPath] = (),
    course: StrPath | None = None,
    vectors: StrPath | None = None,
    count: int = 100,
    method: str = "auto",
    neural: bool = True,
    encoder: StrPath | None = None,
) -> DistractorsResult:
    """Write up to `count` wrong answers for each of `questions`, as JSON Lines, best first.

    Give at least one of `corpus`, `course` (a folder from `extract`) and `vectors`. The method
    "fasttext" is the Dexter paper's and takes `vectors` alone. "auto" also uses a sentence
    encoder if the `neural` extra is installed, unless `neural` is false.
    """
    _check_count(count)
    if method not in ("auto", "fasttext"):
        raise CoursemineError(f"There is no method '{method}'. Choose auto or fasttext.")
    if method == "fasttext" and not vectors:
        raise CoursemineError(
            "The method fasttext needs --vectors. Run `coursemine vectors` first."
        )
    if not (corpus or course or vectors):
        raise CoursemineError("Distractors need a source. Give --corpus, --course or --vectors.")
    path = output_file(output, questions, course, vectors, *several(corpus))
    asked = read_questions(Path(questions))
    model = load_vectors(Path(vectors)) if vectors else None
    name = None
    with replacing(path) as scratch:
        if model and method == "fasttext":
            proposed = [nearest_words(question.answer, model, count) for question in asked]
        else:
            glossary = load_glossary(Path(course)) if course else None
            language, texts = _sources(glossary, corpus, model)
            _check_language(asked, language, questions)
            name, loaded = _encoder(language, encoder, automatic=neural)
            subject = Subject(language, glossary=glossary, corpus=texts, vectors=model)
            proposed = list(propose([(q.stem, q.answer) for q in asked], subject, loaded, count))
        if short := sum(len(wrong) < min(count, 3) for wrong in proposed):
            logger.warning(
                f"{short} of {len(asked)} questions got too few distractors. Give more text."
            )
        rows = zip(asked, proposed, strict=True)
        write_jsonl(scratch, ({"id": q.id, "distractors": wrong} for q, wrong in rows))
    return DistractorsResult(path, len(asked), name)


def make_quiz(
    source: StrPath,
    output: StrPath,
    *,
    format: str | None = None,
    corpus: StrPath | Sequence[StrPath] = (),
    vectors: StrPath | None = None,
    lectures: str | Sequence[str | int] = (),
    count: int | None = None,
) -> QuizResult:
    """Write a quiz as "gift", "qti", "anki" or "csv"; by default, as the suffix of `output` says.

    `source` is a folder from `extract`, or a quiz's CSV file to export as it stands.
    `lectures` are ids, titles or numbers such as "2-5". `count` questions spread over them.
    """
    _check_count(count)
    source, path = Path(source), output_file(output, source, vectors, *several(corpus))
    if not (format := format or _FORMAT_OF_SUFFIX.get(path.suffix.lower())):
        raise CoursemineError(f"{path}: does not tell the format. Give --format.")
    wanted: list[str | int] = several(lectures)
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
            logger.info(f"There are only {len(quiz.questions)} good questions, not {count}.")
        quiz = spread(quiz, count)
    export.write_quiz(quiz, path, format)
    return QuizResult(path, dict(Counter(q.kind for q in quiz.questions)), quiz.withheld)


def export_glossary(source: StrPath, output: StrPath, *, format: str) -> int:
    """Write the key concepts that have a definition as "moodle" or "anki", and return how many."""
    return export.write_glossary(load_glossary(Path(source)), output_file(output, source), format)


def quiz_from_glossary(
    glossary: Glossary,
    *,
    corpus: StrPath | Sequence[StrPath] = (),
    vectors: StrPath | None = None,
    lectures: set[str] | None = None,
) -> Quiz:
    """Every good question, which may be none. Needs no model and no network."""
    model = load_vectors(Path(vectors)) if vectors else None
    _, texts = _sources(glossary, corpus, model)
    return write_questions(glossary, corpus=texts, vectors=model, lectures=lectures)


def _sources(
    glossary: Glossary | None, corpus: StrPath | Sequence[StrPath], vectors: WordVectors | None
) -> tuple[Language, Iterable[str]]:
    """The one language that all the sources are in, and the texts of the corpora."""
    codes: dict[str, str | None] = {}
    if glossary:
        codes["the course"] = glossary.course.language
    if vectors:
        codes["the vectors"] = vectors.language.code
    streams: list[Iterator[str]] = []
    paths: list[StrPath] = several(corpus)
    for path in paths:
        texts = (document.text for document in read_documents(Path(path)))
        sample = list(islice(texts, _LANGUAGE_SAMPLE))
        codes[str(path)] = detect_language("\n".join(sample))
        streams.append(chain(sample, texts))
    (first, code), *_ = codes.items()
    for place, other in codes.items():
        if other is None:
            raise CoursemineError(f"{place}: is neither English nor Chinese. Give another corpus.")
        if other != code:
            raise CoursemineError(f"{place}: is not in the language of {first}. Give one that is.")
    # In turns, so that a cap on the text leaves each corpus its best part.
    in_turns = filter(None, chain.from_iterable(zip_longest(*streams)))
    return get_language(str(code)), in_turns


def _check_language(asked: list[OwnQuestion], language: Language, path: StrPath) -> None:
    text = "\n".join(f"{question.stem} {question.answer}" for question in asked)
    if detect_language(text) not in (language.code, None):
        raise CoursemineError(
            f"{path}: is not in {language.name}, as the sources are. Give sources in its language."
        )


def _encoder(
    language: Language, chosen: StrPath | None, *, automatic: bool
) -> tuple[str | None, SentenceEncoder | None]:
    """The user's encoder, which must load; or else ours, if the extra and the model are at hand."""
    if chosen and not automatic:
        raise CoursemineError("--encoder and --no-neural contradict each other. Give one of them.")
    if chosen:
        return str(chosen), SentenceEncoder(chosen)
    if not (automatic and find_spec("torch") and find_spec("transformers")):
        return None, None
    try:
        return ENCODERS[language.code], SentenceEncoder(ENCODERS[language.code])
    except CoursemineError as error:
        logger.warning(f"{error} Going on without a sentence encoder.")
        return None, None


def _check_count(count: int | None) -> None:
    if count is not None and count < 1:
        raise CoursemineError(f"The count is {count}. Give 1 or more.")
