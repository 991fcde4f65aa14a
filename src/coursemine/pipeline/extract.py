"""`extract`: from a course's files to a glossary's folder."""

import logging
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from coursemine.concepts import store
from coursemine.concepts.glossary import find_concepts
from coursemine.concepts.model import Glossary
from coursemine.concepts.sheet import SHEET
from coursemine.course.catalogue import Entry
from coursemine.parallel import Workers
from coursemine.pipeline.catalogue import CatalogueResult, run_catalogue
from coursemine.pipeline.folder import REPORT, GlossaryFolder
from coursemine.pipeline.inputs import CourseInput, Options
from coursemine.report.glossary import write_report

logger = logging.getLogger(__name__)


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
    options = Options.checked(dictionary, model, top, language, disciplines, encoding)
    return _extract(CourseInput.at(course, options, videos), Path(output), options)


def extract_each(
    catalogue: str | Path,
    output: str | Path,
    *,
    dictionary: str | Path | None = None,
    model: str | Path | None = None,
    top: int | None = None,
    language: str | None = None,
    disciplines: Sequence[str] = (),
    encoding: str | None = None,
    workers: int = 1,
    scheduler: str | None = None,
) -> CatalogueResult:
    """`extract` for each subfolder of `catalogue`, or each `course` value, with an index page.

    A course that fails is listed and stops no other. A rerun skips those that are up to date.
    """
    options = Options.checked(dictionary, model, top, language, disciplines, encoding)
    job = partial(_extract_entry, options)
    return run_catalogue(Path(catalogue), Path(output), job, Workers(workers, scheduler), options)


def load_glossary(folder: str | Path) -> Glossary:
    """Open the result of `extract` or `build`, with any edits made to `concepts.csv` since."""
    return store.load_glossary(Path(folder))


def glossary_step(folder: GlossaryFolder, source: CourseInput, options: Options) -> Glossary:
    """The folder's glossary, ranked anew only if the course or the options have changed."""
    is_current = folder.is_current("glossary", source.fingerprint, options.described)
    if is_current and (earlier := folder.earlier_glossary()):
        return earlier
    course, dictionary, tagged = options.evidence_for(source.course)
    find = partial(find_concepts, course, dictionary=dictionary, tagged=tagged, top=options.top)
    if folder.has_foreign_sheet:
        return find(edits=store.adopted_edits(folder.path / SHEET, find()))
    return find(edits=folder.edits)


def _extract_entry(options: Options, entry: Entry, output: Path) -> Glossary:
    return _extract(CourseInput.of(entry, options, output), output, options)


def _extract(source: CourseInput, output: Path, options: Options) -> Glossary:
    with GlossaryFolder.opened(output) as folder:
        glossary = glossary_step(folder, source, options)
        if "quiz" in folder.earlier_steps:
            logger.warning("%s: run `build` again to bring its quiz up to date.", output)
        if not folder.is_finished("extract", glossary.course):
            with folder.rewriting(glossary, options.described) as staging:
                write_report(glossary, staging / REPORT, folder=output)
    return glossary
