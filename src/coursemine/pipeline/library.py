"""The steps of `build` that need an index: the corpus, its dictionary, and further reading."""

import logging
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from coursemine.concepts.model import Glossary
from coursemine.corpus.documents import CORPUS, HARVEST
from coursemine.corpus.further_reading import Reading, further_reading
from coursemine.corpus.index import Index
from coursemine.language.detect import detect_language
from coursemine.parallel import Workers
from coursemine.pipeline.corpus import harvest
from coursemine.pipeline.dictionary import build_dictionary
from coursemine.pipeline.folder import GlossaryFolder
from coursemine.pipeline.inputs import CourseInput
from coursemine.quiz.stems.leads import Lead
from coursemine.storage.atomic import replacing
from coursemine.storage.manifest import fingerprint

CORPUS_FOLDER = "corpus"
CORPUS_PAGE = f"{CORPUS_FOLDER}/index.html"
DICTIONARY = "dictionary.csv"
_GENERATED = f"{CORPUS_FOLDER}/.dictionary.csv"  # tells whether a person has edited the other
_LANGUAGE_SAMPLE = 40  # articles

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Library:
    """An index, as `build` uses it."""

    index: Path
    fingerprint: str
    language: str | None
    workers: Workers

    @classmethod
    def opened(cls, path: str | Path, workers: Workers) -> "Library":
        index = Index.open(Path(path))
        summaries = index.table(["summary"], index.sample(_LANGUAGE_SAMPLE))["summary"].to_pylist()
        return cls(index.folder, index.fingerprint, detect_language(" ".join(summaries)), workers)

    def harvest_for(self, source: CourseInput, folder: GlossaryFolder) -> int:
        """Bring `corpus/` and `dictionary.csv` up to date, and count the articles."""
        course, corpus = source.course, folder.path / CORPUS_FOLDER
        if course.language != self.language:
            logger.warning(
                "%s: has no corpus, since the index is in another language.", course.name
            )
            return 0
        texts = [(lecture.id, lecture.text) for lecture in course.lectures]
        folder.step(
            "corpus",
            inputs=[self.fingerprint, texts],
            outputs=[f"{CORPUS_FOLDER}/{CORPUS}", CORPUS_PAGE],
            run=lambda: harvest(
                self.index,
                corpus,
                seeds=course,
                workers=self.workers.count,
                scheduler=self.workers.scheduler,
            ),
        )
        discipline = next(iter(course.disciplines), course.name)
        folder.step(
            "dictionary",
            inputs=[folder.steps["corpus"], discipline],
            outputs=[_GENERATED, DICTIONARY],
            run=lambda: _renew_dictionary(folder, discipline),
        )
        return int(HARVEST.read(corpus)["articles"])

    def reading_for(self, glossary: Glossary) -> dict[str, list[Reading]]:
        index = Index.open(self.index, self.workers)
        return further_reading(index, glossary.course, glossary.tier("key", "term"))


def leads_of(reading: Mapping[str, Sequence[Reading]]) -> dict[str, Lead]:
    """How each concept's first article opens."""

    def lead(article: Reading) -> Lead:
        source = ", ".join(filter(None, [article.url, article.licence]))
        return Lead(article.excerpt, f"“{article.title}”{source and f' ({source})'}")

    return {name: lead(articles[0]) for name, articles in reading.items()}


def _renew_dictionary(folder: GlossaryFolder, discipline: str) -> None:
    with TemporaryDirectory() as scratch:
        fresh = Path(scratch, DICTIONARY)
        build_dictionary(folder.path / CORPUS_FOLDER, fresh, discipline=discipline)
        names = [DICTIONARY, _GENERATED]
        if folder.hash_of(DICTIONARY) not in (None, folder.hash_of(_GENERATED), fingerprint(fresh)):
            logger.info(
                "%s: has your edits, so it stays as it is. Delete it to have it made anew.",
                folder.path / names.pop(0),
            )
        for name in names:
            with replacing(folder.path / name) as target:
                shutil.copyfile(fresh, target)
