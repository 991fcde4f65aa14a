"""`build`: the whole job in one folder, redoing only the steps whose inputs have changed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from coursemine.concepts.model import Glossary
from coursemine.course.catalogue import Entry
from coursemine.parallel import Workers
from coursemine.pipeline.catalogue import CatalogueResult, run_catalogue
from coursemine.pipeline.extract import glossary_step
from coursemine.pipeline.folder import REPORT, GlossaryFolder
from coursemine.pipeline.inputs import CourseInput, Options
from coursemine.pipeline.library import CORPUS_PAGE, Library, leads_of
from coursemine.pipeline.quiz_folder import (
    EXPORTS,
    QUIZ_FOLDER,
    downloads_in,
    quiz_in,
    write_quiz_folder,
)
from coursemine.report.glossary import write_report


@dataclass(frozen=True)
class BuildResult:
    """`page` is the entry page. `articles` counts the harvest, and is 0 without an index."""

    page: Path
    glossary: Glossary = field(repr=False)
    questions: int
    articles: int


def build(
    course: str | Path,
    output: str | Path,
    *,
    index: str | Path | None = None,
    dictionary: str | Path | None = None,
    model: str | Path | None = None,
    top: int | None = None,
    language: str | None = None,
    disciplines: Sequence[str] = (),
    encoding: str | None = None,
    videos: str | Path | None = None,
    workers: int = 1,
    scheduler: str | None = None,
) -> BuildResult:
    """All that `extract` does, a quiz in every format and, with an `index`, a subject corpus.

    Edits to `concepts.csv`, `dictionary.csv` and `quiz/quiz.csv` are kept.
    The workers serve the harvest.
    """
    options = Options.checked(dictionary, model, top, language, disciplines, encoding)
    library = Library.opened(index, Workers(workers, scheduler)) if index else None
    return build_folder(CourseInput.at(course, options, videos), Path(output), options, library)


def build_each(
    catalogue: str | Path,
    output: str | Path,
    *,
    index: str | Path | None = None,
    dictionary: str | Path | None = None,
    model: str | Path | None = None,
    top: int | None = None,
    language: str | None = None,
    disciplines: Sequence[str] = (),
    encoding: str | None = None,
    workers: int = 1,
    scheduler: str | None = None,
) -> CatalogueResult:
    """`build` for each course of a catalogue, as `extract_each` does for `extract`."""
    options = Options.checked(dictionary, model, top, language, disciplines, encoding)
    library = Library.opened(index, Workers()) if index else None
    job = partial(_build_entry, options, library)
    return run_catalogue(Path(catalogue), Path(output), job, Workers(workers, scheduler), options)


def build_folder(
    source: CourseInput, output: Path, options: Options, library: Library | None
) -> BuildResult:
    quiz_folder = output / QUIZ_FOLDER
    with GlossaryFolder.opened(output) as folder:
        articles = library.harvest_for(source, folder) if library else 0
        glossary = glossary_step(folder, source, options)
        reading = cache(lambda: library.reading_for(glossary) if library and articles else {})
        folder.step(
            "quiz",
            inputs=[
                folder.steps["glossary"],
                folder.steps.get("corpus"),
                list(map(vars, glossary.edits)),
            ],
            outputs=[f"{QUIZ_FOLDER}/{name}" for name in EXPORTS],
            run=lambda: write_quiz_folder(glossary, quiz_folder, leads_of(reading())),
        )
        quiz = quiz_in(quiz_folder, glossary)
        if not folder.is_finished("build", glossary.course):
            with folder.rewriting(glossary, options.described) as staging:
                write_report(
                    glossary,
                    staging / REPORT,
                    folder=output,
                    quiz=quiz,
                    reading=reading(),
                    downloads=downloads_in(quiz_folder, glossary.course.language),
                    corpus_page=CORPUS_PAGE if articles else None,
                )
    return BuildResult(output / REPORT, glossary, len(quiz.questions) if quiz else 0, articles)


def _build_entry(options: Options, library: Library | None, entry: Entry, output: Path) -> Glossary:
    return build_folder(CourseInput.of(entry, options, output), output, options, library).glossary
