"""What `extract` and `build` are given: a course to read, and options for its glossary."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

from coursemine.course.catalogue import Entry
from coursemine.course.model import Course, Mention
from coursemine.course.read import course_fingerprint, read_course
from coursemine.dictionary.disciplines import course_disciplines
from coursemine.dictionary.files import read_dictionary
from coursemine.dictionary.model import Dictionary
from coursemine.encoders.loading import require_neural
from coursemine.errors import CoursemineError
from coursemine.pipeline.arguments import check_count, several
from coursemine.storage.manifest import fingerprint


@dataclass(frozen=True)
class Options:
    """`described` is for manifests and stamps: in it, files stand by their content."""

    dictionary: Path | None
    model: Path | None
    top: int | None
    language: str | None
    disciplines: tuple[str, ...]
    encoding: str | None
    described: dict[str, Any]

    @classmethod
    def checked(
        cls,
        dictionary: str | Path | None = None,
        model: str | Path | None = None,
        top: int | None = None,
        language: str | None = None,
        disciplines: Sequence[str] = (),
        encoding: str | None = None,
    ) -> "Options":
        check_count("--top", top)
        if model:
            require_neural("--model")
        names = tuple(several(disciplines))
        options = cls(_existing(dictionary), _existing(model), top, language, names, encoding, {})
        described = {
            name: fingerprint(value) if isinstance(value, Path) else value
            for name, value in vars(options).items()
            if name != "described"
        }
        return replace(options, described=described)

    @property
    def for_reading(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("language", "disciplines", "encoding")}

    def read_dictionary(self) -> Dictionary | None:
        """The user's dictionary, or else the one inside the model."""
        if self.dictionary:
            return _dictionary_at(self.dictionary, self.described["dictionary"])
        if self.model:
            from coursemine.tagger.store import model_dictionary

            return model_dictionary(self.model)
        return None

    def evidence_for(
        self, course: Course
    ) -> tuple[Course, Dictionary | None, list[Mention] | None]:
        """The course with its disciplines settled, the dictionary, and the tagger's spans."""
        if (dictionary := self.read_dictionary()) is not None:
            disciplines = course_disciplines(course, dictionary, typed=self.disciplines)
            course = replace(course, disciplines=disciplines)
        if not self.model:
            return course, dictionary, None
        from coursemine.tagger.tagging import tag_course

        return course, dictionary, tag_course(course, self.model)


@dataclass(frozen=True)
class CourseInput:
    """A course's files, which a catalogue's rerun reads only if some step needs them."""

    fingerprint: str
    _read: Callable[[], Course]

    @classmethod
    def at(cls, path: str | Path, options: Options, videos: str | Path | None) -> "CourseInput":
        read = partial(read_course, path, videos=videos, **options.for_reading)
        return cls(course_fingerprint(path, videos), read)._checked()

    @classmethod
    def of(cls, entry: Entry, options: Options, output: Path) -> "CourseInput":
        source = cls(entry.fingerprint(), partial(entry.read, **options.for_reading))
        return source if output.exists() else source._checked()

    @cached_property
    def course(self) -> Course:
        return self._read()

    def _checked(self) -> "CourseInput":
        """Read now, so that a bad course is refused before its folder is made."""
        _ = self.course
        return self


def _existing(path: str | Path | None) -> Path | None:
    """An absolute path, which means the same to a worker elsewhere."""
    if path is None:
        return None
    if not Path(path).exists():
        raise CoursemineError(f"{path}: does not exist. Check the path.")
    return Path(path).absolute()


@lru_cache(maxsize=1)
def _dictionary_at(path: Path, content: str) -> Dictionary:
    """A catalogue's courses share one dictionary, so read it once for each version."""
    return read_dictionary(path)
