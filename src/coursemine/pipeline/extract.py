"""`extract`: from a course's files to a glossary's folder."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from coursemine.concepts.glossary import find_concepts
from coursemine.concepts.model import Edit, Glossary
from coursemine.concepts.sheet import SHEET
from coursemine.concepts.store import (
    GLOSSARY_FORMAT,
    adopted_edits,
    current_edits,
    load_review,
    save_glossary,
)
from coursemine.course.model import Course, Mention
from coursemine.course.read import read_course
from coursemine.dictionary.disciplines import course_disciplines
from coursemine.dictionary.files import read_dictionary
from coursemine.dictionary.model import Dictionary
from coursemine.errors import CoursemineError
from coursemine.report.glossary import write_report
from coursemine.storage.atomic import locked, publishing
from coursemine.storage.manifest import fingerprint

REPORT = "index.html"


@dataclass(frozen=True)
class GlossaryOptions:
    """What decides a glossary, apart from the course and people's edits."""

    dictionary: Path | None = None
    model: Path | None = None
    top: int | None = None
    disciplines: tuple[str, ...] = ()

    @classmethod
    def checked(
        cls,
        dictionary: str | Path | None,
        model: str | Path | None,
        top: int | None,
        disciplines: Sequence[str],
    ) -> "GlossaryOptions":
        if top is not None and top < 1:
            raise CoursemineError(f"--top is {top}. Give 1 or more.")
        names = (disciplines,) if isinstance(disciplines, str) else tuple(disciplines)
        return cls(existing(dictionary), existing(model), top, names)

    def described(self) -> dict[str, Any]:
        """For the manifest: files are named by their content."""
        return {
            name: fingerprint(value) if isinstance(value, Path) else value
            for name, value in vars(self).items()
        }


def extract(
    course: str | Path,
    output: str | Path,
    *,
    dictionary: str | Path | None = None,
    model: str | Path | None = None,
    top: int | None = None,
    language: str | None = None,
    disciplines: Sequence[str] = (),
    encoding: str | None = None,
    videos: str | Path | None = None,
) -> Glossary:
    """Find what a course teaches and where, and write `concepts.csv` and a report to `output`.

    `course` is a file, a folder or a zip. A `dictionary` and a `model` from `train` add evidence.
    `top` fixes the size of the `key` tier. Edits made to an earlier `concepts.csv` are kept.
    """
    options = GlossaryOptions.checked(dictionary, model, top, disciplines)
    lectures = read_course(
        course, language=language, disciplines=options.disciplines, encoding=encoding, videos=videos
    )
    return write_extract(lectures, Path(output), options)


def write_extract(
    course: Course, output: Path, options: GlossaryOptions, **fields: Any
) -> Glossary:
    """`extract` for a course that has been read. `fields` go into the manifest."""
    with GlossaryFolder.opened(output) as folder:
        glossary = folder.glossary_of(course, options)
        with folder.rewriting(glossary, options=options.described(), **fields) as staging:
            write_report(glossary, staging / REPORT, folder=output)
    return glossary


class GlossaryFolder:
    """An output folder that this run has to itself, and the edits that it holds."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.manifest = GLOSSARY_FORMAT.read_earlier(path) or {}
        self.review = load_review(path)
        self._sheet_hash = self._hash_sheet()
        self.edits: list[Edit] = current_edits(path, self.review) if self.review else []

    @classmethod
    @contextmanager
    def opened(cls, path: Path) -> Iterator["GlossaryFolder"]:
        with locked(path):
            yield cls(path)

    def glossary_of(
        self, course: Course, options: GlossaryOptions, harvested: Dictionary | None = None
    ) -> Glossary:
        course, dictionary, tagged = _outside_evidence(course, options)

        def find() -> Glossary:
            return find_concepts(
                course,
                dictionary=dictionary or harvested,
                tagged=tagged,
                top=options.top,
                edits=self.edits,
            )

        if self.review is None and self._sheet_hash:
            self.edits = adopted_edits(self.path / SHEET, find())
        return find()

    @contextmanager
    def rewriting(self, glossary: Glossary, **fields: Any) -> Iterator[Path]:
        """Stage the glossary's files, let the caller add more, then publish them all."""
        with publishing(self.path, first=SHEET) as staging:
            save_glossary(glossary, staging, self.review, **fields)
            yield staging
            if self._hash_sheet() != self._sheet_hash:
                raise CoursemineError(
                    f"{self.path / SHEET}: was saved during this run, so it was left as it is. "
                    "Run the command again."
                )

    def _hash_sheet(self) -> str | None:
        sheet = self.path / SHEET
        return fingerprint(sheet) if sheet.is_file() else None


def existing(path: str | Path | None) -> Path | None:
    """An absolute path, which means the same to a worker elsewhere."""
    if path is None:
        return None
    if not Path(path).exists():
        raise CoursemineError(f"{path}: does not exist. Check the path.")
    return Path(path).absolute()


def _outside_evidence(
    course: Course, options: GlossaryOptions
) -> tuple[Course, Dictionary | None, list[Mention] | None]:
    """The course with its disciplines settled, the dictionary, and the tagger's spans."""
    dictionary = tagged = None
    if options.dictionary:
        dictionary = _dictionary_at(options.dictionary, options.dictionary.stat().st_mtime_ns)
    if options.model:
        from coursemine.encoders.loading import require_neural

        require_neural("--model")
        from coursemine.tagger.store import model_dictionary
        from coursemine.tagger.tagging import tag_course

        dictionary = dictionary or model_dictionary(options.model)
    if dictionary:
        disciplines = course_disciplines(course, dictionary, typed=options.disciplines)
        course = replace(course, disciplines=disciplines)
    if options.model:
        tagged = tag_course(course, options.model)
    return course, dictionary, tagged


@lru_cache(maxsize=1)
def _dictionary_at(path: Path, modified: int) -> Dictionary:
    """A catalogue's courses share one dictionary, so read it once for each version."""
    return read_dictionary(path)
