"""The report: a course's glossary, transcripts, map and quiz in one page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from coursemine.concepts.model import Glossary
from coursemine.course.clock import clock
from coursemine.course.videos import is_web_address
from coursemine.quiz.model import Quiz
from coursemine.report.packing import pack_report
from coursemine.report.page import render

if TYPE_CHECKING:  # importing the index's libraries would slow down `extract`
    from coursemine.corpus.further_reading import Reading

_LISTED_WITHOUT_SCRIPTS = 300


@dataclass(frozen=True)
class Link:
    """A file to download. `href` is relative to the page."""

    label: str
    href: str


def write_report(
    glossary: Glossary,
    path: Path,
    *,
    folder: Path,
    quiz: Quiz | None = None,
    reading: Mapping[str, Sequence["Reading"]] | None = None,
    downloads: Sequence[Link] = (),
    corpus_page: str | None = None,
) -> None:
    """Write the report to `path`. Links to media are relative to `folder`, its final place.

    `reading` is by concept name, and `corpus_page` is the relative link to a harvest's page.
    """
    course = glossary.course
    articles = {
        concept.name: [_safely_linked(article) for article in reading[concept.name]]
        for concept in glossary.tier("key", "term")
        if reading and concept.name in reading
    }
    render(
        path,
        "glossary.html",
        language=course.language,
        title=course.name,
        report=pack_report(glossary, quiz, folder) | {"reading": list(articles.items())},
        downloads=downloads,
        corpus_page=corpus_page,
        key_concepts=glossary.tier("key")[:_LISTED_WITHOUT_SCRIPTS],
        titles={lecture.id: lecture.title for lecture in course.lectures},
        clock=clock,
    )


def _safely_linked(article: "Reading") -> dict[str, str | None]:
    return article._asdict() | {"url": article.url if is_web_address(article.url) else None}
