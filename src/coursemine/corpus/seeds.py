"""What a harvest starts from: articles of the index, and documents from outside it."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from coursemine.arrays import Ints
from coursemine.corpus.documents import Document
from coursemine.corpus.index import Index
from coursemine.corpus.keywords import Keywords, find_keywords
from coursemine.corpus.words import title_key, without_qualifier
from coursemine.errors import CoursemineError

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Seeds:
    """`articles` and `off_topic` are article numbers in `index`."""

    index: Index = field(repr=False)
    articles: Ints
    documents: tuple[Document, ...]
    off_topic: Ints

    @cached_property
    def everything(self) -> list[Document]:
        """The articles as documents, and then the other documents."""
        records = self.index.records(["id", "title", "text"], self.articles)
        return [*(Document(**record) for record in records), *self.documents]

    @cached_property
    def keywords(self) -> Keywords:
        return find_keywords(self.index, self.texts)

    @cached_property
    def texts(self) -> list[str]:
        return [document.text for document in self.everything]


def gather_seeds(
    index: Index,
    documents: Sequence[Document] = (),
    titles: Sequence[str] = (),
    off_topic: Sequence[str] = (),
) -> Seeds:
    """A document whose id is in the index is that article, unless their titles differ."""
    by_id = index.find("id", {document.id for document in documents} - {""})
    numbers = np.array([row for rows in by_id.values() for row in rows], np.int64)
    titled = index.table(["title"], numbers)["title"].to_pylist()
    keys = dict(zip(numbers.tolist(), map(title_key, titled), strict=True))
    articles, outside = find_articles(index, titles), []
    for document in documents:
        # Lecture "12" is not the article with page id 12.
        same = [
            row
            for row in by_id.get(document.id, [])
            if document.title == document.id or keys[row] == title_key(document.title)
        ]
        if same or (document.id in by_id and not document.id.isdecimal()):
            articles.append((same or by_id[document.id])[0])
        elif document.text.strip():
            outside.append(document)
        else:
            logger.warning("The seed '%s' is not in the index and has no text.", document.id)
    unwanted = np.unique(np.array(find_articles(index, off_topic), np.int64))
    return Seeds(index, np.setdiff1d(np.array(articles, np.int64), unwanted), (*outside,), unwanted)


def find_articles(index: Index, names: Iterable[str]) -> list[int]:
    """The articles with each title, redirect or id. Case and underscores may differ."""
    names = [name.strip() for name in names]
    keys = {title_key(name) for name in names}
    by_id = index.find("id", names)
    redirects = index.links("redirect", "key", keys)
    by_title = index.find("title", {target.partition("#")[0] for _, target in redirects})
    numbers = np.array([row for rows in index.find("key", keys).values() for row in rows], np.int64)
    known = [
        *zip(index.table(["title"], numbers)["title"].to_pylist(), numbers.tolist(), strict=True)
    ]
    for name, target in redirects:
        known += [(name, row) for row in by_title.get(target.partition("#")[0], [])]
    by_key: dict[str, list[tuple[str, int]]] = {}
    for title, row in known:
        by_key.setdefault(title_key(title), []).append((title, row))
    return [
        row
        for name in names
        for row in _named(name, by_key.get(title_key(name), []), by_id.get(name, []))
    ]


def _named(name: str, candidates: list[tuple[str, int]], by_id: list[int]) -> list[int]:
    for spelling in (str, _whole_key):
        if rows := [row for title, row in candidates if spelling(title) == spelling(name)]:
            return rows
    titles = sorted({title for title, _ in candidates})
    if by_id or (len(titles) == 1 and name == without_qualifier(name)):
        return by_id or [row for _, row in candidates]
    remedy = f"Did you mean {' or '.join(map(repr, titles[:5]))}?" if titles else "Check the title."
    raise CoursemineError(f"'{name}': the index has no article of that name. {remedy}")


def _whole_key(title: str) -> str:
    return title_key(f"{title} ()")  # the empty qualifier goes, so the real one stays
