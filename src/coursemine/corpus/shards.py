"""One shard of an index: a Parquet file of articles with their words, and one of links."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from scipy.sparse import csr_array

from coursemine.arrays import Ints
from coursemine.corpus.sources.pages import Article, Link, Pages
from coursemine.corpus.words import WordStream, bag_matrix, bags, stream_words, title_key
from coursemine.errors import CoursemineError
from coursemine.storage.atomic import replacing

_GROUP_ROWS = 256  # fetching one article reads this many
_TEXT_COLUMNS = ("id", "title", "text", "summary", "url", "licence")


class Shard(NamedTuple):
    """`folder` is absolute, so that a worker elsewhere finds it."""

    folder: Path
    name: str

    @property
    def path(self) -> Path:
        return self.folder / f"{self.name}.parquet"

    @property
    def links_path(self) -> Path:
        return self.folder / f"{self.name}.links.parquet"

    def exists(self) -> bool:
        return self.path.exists() and self.links_path.exists()

    def write(self, pages: Pages, source: str) -> None:
        tally = {"read": pages.read, "left_out": pages.left_out, "refused": pages.refused}
        self.write_tables(_article_table(pages.articles, source), _link_table(pages.links), tally)

    def write_tables(self, articles: pa.Table, links: pa.Table, tally: dict[str, Any]) -> None:
        options = {"compression": "zstd", "use_dictionary": False, "write_statistics": False}
        with replacing(self.links_path) as scratch:
            pq.write_table(links, scratch, **options)
        with replacing(self.path) as scratch:
            articles = articles.replace_schema_metadata({"tally": json.dumps(tally)})
            pq.write_table(articles, scratch, row_group_size=_GROUP_ROWS, **options)

    def tally(self) -> dict[str, Any]:
        """How many pages were read for this shard, and which were left out."""
        return dict(json.loads(self.read([]).schema.metadata[b"tally"]))

    def read(self, columns: Sequence[str] | None, rows: Ints | None = None) -> pa.Table:
        return _read(self.path, columns, rows)

    def links(self) -> pa.Table:
        return _read(self.links_path, None, None)

    def find_links(self, kind: str, column: str, wanted: Collection[str]) -> list[tuple[str, str]]:
        links = self.links()
        choices = wanted if isinstance(wanted, pa.Array) else pa.array(list(wanted), pa.string())
        links = links.filter(
            pc.and_(pc.equal(links["kind"], kind), pc.is_in(links[column], choices))
        )
        return list(zip(links["name"].to_pylist(), links["target"].to_pylist(), strict=True))

    def stream(self, rows: Ints | None = None) -> WordStream:
        """The articles' words in order. Only bags are stored, so this tokenises again."""
        return stream_words(self.read(["text"], rows)["text"].to_pylist())

    def bags(self, values: str, rows: Ints | None = None) -> csr_array:
        """The articles' `counts` or `prominence` of words."""
        table = self.read(["words", values], rows)
        words, weights = (table[name].combine_chunks() for name in ("words", values))
        return bag_matrix(
            weights.flatten().to_numpy(), words.flatten().to_numpy(), words.offsets.to_numpy()
        )


def damaged(path: Path) -> CoursemineError:
    return CoursemineError(f"{path}: is missing or damaged. Delete it and run `index` again.")


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Explain a failure to read one of an index's files."""
    try:
        yield
    except (OSError, EOFError, KeyError, ValueError, BadZipFile, pa.ArrowException):
        raise damaged(path) from None


def _read(path: Path, columns: Sequence[str] | None, rows: Ints | None) -> pa.Table:
    with reading(path), pq.ParquetFile(path) as file:
        if rows is None:
            return file.read(columns, use_threads=False)
        groups, places = np.unique(rows // _GROUP_ROWS, return_inverse=True)
        table = file.read_row_groups(groups.tolist(), columns, use_threads=False)
        return table.take(places * _GROUP_ROWS + rows % _GROUP_ROWS)


def _article_table(articles: Sequence[Article], source: str) -> pa.Table:
    columns = {
        name: pa.array([getattr(article, name) for article in articles], pa.string())
        for name in _TEXT_COLUMNS
    }
    columns["source"] = pa.array([source] * len(articles), pa.string())
    columns["key"] = pa.array([title_key(article.title) for article in articles], pa.string())
    columns["categories"] = pa.array([a.categories for a in articles], pa.list_(pa.string()))
    matrices = bags(stream_words([article.text for article in articles]))
    counts = matrices["counts"]
    for name, values in (
        ("words", counts.indices),
        ("counts", counts.data.astype(np.uint16)),
        ("prominence", matrices["prominence"].data.astype(np.float16)),
    ):
        columns[name] = pa.ListArray.from_arrays(counts.indptr, values)
    return pa.table(columns)


def _link_table(links: Sequence[Link]) -> pa.Table:
    columns = {name: [getattr(link, name) for link in links] for name in Link._fields}
    columns["key"] = [title_key(link.name) if link.kind == "redirect" else "" for link in links]
    return pa.table({name: pa.array(values, pa.string()) for name, values in columns.items()})
