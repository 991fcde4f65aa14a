"""`demo`: `build` on the example course and articles that ship in the package."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from coursemine.language import get_language
from coursemine.parallel import Workers
from coursemine.pipeline.build import BuildResult, build_folder
from coursemine.pipeline.corpus import index
from coursemine.pipeline.inputs import CourseInput, Options
from coursemine.pipeline.library import Library

_EXAMPLES = Path(__file__).parents[1] / "example"
_NAMES = {"en": "How the Earth works", "zh": "地球是怎样运转的"}
_DISCIPLINES = {"en": "geology", "zh": "地质学"}


def demo(output: str | Path = "demo", *, language: str = "en") -> BuildResult:
    """Build a five-lecture course on geology, in "en" or "zh", with an index of 20 articles."""
    example = _EXAMPLES / get_language(language).code
    options = Options.checked(language=language, disciplines=[_DISCIPLINES[language]])
    lectures = CourseInput.at(example / "lectures", options, None)
    named = CourseInput(
        lectures.fingerprint, lambda: replace(lectures.course, name=_NAMES[language])
    )
    with TemporaryDirectory() as scratch:
        index(example / "articles.jsonl", scratch, licence="Apache-2.0")
        return build_folder(named, Path(output), options, Library.opened(scratch, Workers()))
