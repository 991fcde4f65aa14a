"""ARPA files, plain or gzipped. Arrow formats and parses whole blocks of lines at once."""

import gzip
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from itertools import islice
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from coursemine.errors import CoursemineError
from coursemine.lexical.ngram.keys import KeyFormat, Keys
from coursemine.lexical.ngram.text import MARKERS, Ids

_BLOCK_LINES = 2**17
_HEADER_LINES, _HEADER_LINE_BYTES = 1000, 4096
_SIZE = re.compile(rb"ngram\s+\d+\s*=\s*(\d+)")
_ABSENT = -100.0  # log10 p of a marker that the file does not list, as in KenLM


class Rows(NamedTuple):
    """N-grams of one order, with log10 probabilities and, below the top, log10 backoffs."""

    grams: Ids
    probabilities: NDArray[np.floating[Any]]
    backoffs: NDArray[np.floating[Any]] | None


class Section(NamedTuple):
    """All the rows of one order, sorted by key."""

    format: KeyFormat
    keys: Keys
    probabilities: NDArray[np.float32]
    backoffs: NDArray[np.float32]


def write_arpa(
    path: Path, words: Sequence[str], sizes: Sequence[int], sections: Iterable[Iterable[Rows]]
) -> None:
    spellings = pa.array(words, pa.string())
    with path.open("wb") as raw:
        # With no name or time in its header, a gzip file is the same on every run.
        packed = path.suffix.lower() == ".gz"
        with gzip.GzipFile("", "wb", 4, raw, mtime=0) if packed else nullcontext(raw) as file:
            file.write(b"\\data\\\n")
            file.writelines(b"ngram %d=%d\n" % size for size in enumerate(sizes, 1))
            for order, section in enumerate(sections, 1):
                file.write(b"\n\\%d-grams:\n" % order)
                for rows in section:
                    for start in range(0, len(rows.grams), _BLOCK_LINES):
                        file.write(_lines(rows, slice(start, start + _BLOCK_LINES), spellings))
                        file.write(b"\n")
            file.write(b"\n\\end\\\n")


def _lines(rows: Rows, part: slice, spellings: Any) -> Any:
    def numbers(values: NDArray[np.floating[Any]]) -> Any:
        return pa.array(values[part].astype(np.float32)).cast(pa.string())

    words = [spellings.take(column) for column in rows.grams[part].T]
    fields = [numbers(rows.probabilities), pc.binary_join_element_wise(*words, " ")]
    if rows.backoffs is not None:
        fields.append(numbers(rows.backoffs))
    lines = pc.binary_join_element_wise(*fields, "\t")
    return pc.binary_join(pa.ListArray.from_arrays([0, len(lines)], lines), "\n")[0].as_buffer()


def read_arpa(path: Path) -> tuple[list[str], list[Section]]:
    """The words, the markers first, and each order of a file from any toolkit."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rb") as file:
            return _read(cast(IO[bytes], file))
    except (ValueError, EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise CoursemineError(
            f"{path}: is cut off, or is not an ARPA language model ({error}). "
            "Give a file from `coursemine lm train`."
        ) from None
    except OSError as error:
        raise CoursemineError(f"{path}: {error.strerror}. Check the path.") from None


def _read(file: IO[bytes]) -> tuple[list[str], list[Section]]:
    sizes = [int(match[1]) for match in map(_SIZE.match, _skip_to(file, "\\1-grams:")) if match]
    if not sizes or not sizes[0]:
        raise ValueError("its header counts no words")
    listed, probabilities, backoffs = zip(*_parse(file, 1, sizes[0]), strict=True)
    spellings = pa.concat_arrays([pa.array(MARKERS), *listed]).unique()

    def numbered(words: Any, order: int) -> Keys:
        ids = pc.index_in(words, spellings)
        if ids.null_count:
            raise ValueError(f"a {order}-gram has a word that is no 1-gram")
        return KeyFormat(order, len(spellings)).pack(ids.to_numpy().reshape(-1, order))

    unigrams = np.zeros((2, len(spellings)), np.float32)
    unigrams[0] = _ABSENT
    unigrams[:, numbered(pa.concat_arrays(listed), 1)] = (
        np.concatenate(probabilities),
        np.concatenate(backoffs),
    )
    everyone = np.arange(len(spellings), dtype=np.uint64)
    sections = [Section(KeyFormat(1, len(spellings)), everyone, unigrams[0], unigrams[1])]
    for order, size in enumerate(sizes[1:], 2):
        _skip_to(file, f"\\{order}-grams:", only_blanks=True)
        blocks = [(numbered(words, order), p, b) for words, p, b in _parse(file, order, size)]
        if blocks:
            sections.append(_sorted(KeyFormat(order, len(spellings)), blocks))
    _skip_to(file, "\\end\\", only_blanks=True)
    return spellings.to_pylist(), sections


def _sorted(key_format: KeyFormat, blocks: list[tuple[Any, Any, Any]]) -> Section:
    keys, probabilities, backoffs = map(np.concatenate, zip(*blocks, strict=True))
    blocks.clear()
    order = np.argsort(keys)
    return Section(key_format, keys[order], probabilities[order], backoffs[order])


def _skip_to(file: IO[bytes], heading: str, *, only_blanks: bool = False) -> list[bytes]:
    skipped: list[bytes] = []
    for _ in range(_HEADER_LINES):
        line = file.readline(_HEADER_LINE_BYTES).strip()
        if line == heading.encode():
            return skipped
        if line and only_blanks:
            break
        skipped.append(line)
    raise ValueError(f"the line {heading} is not where it should be")


def _parse(file: IO[bytes], order: int, size: int) -> Iterator[tuple[Any, Any, Any]]:
    """Blocks of words (`order` for each row), probabilities and backoffs."""
    for done in range(0, size, _BLOCK_LINES):
        wanted = min(_BLOCK_LINES, size - done)
        lines = pa.array(list(islice(file, wanted)), pa.binary()).cast(pa.string())
        split = pc.ascii_split_whitespace(pc.ascii_trim_whitespace(lines))
        edges, fields = split.offsets.to_numpy(), split.values
        starts, extra = edges[:-1], np.diff(edges) - (order + 1)
        if len(lines) < wanted or ((extra < 0) | (extra > 1)).any():
            raise ValueError(f"it does not have the {size:,} {order}-grams that its header counts")
        probabilities = fields.take(starts).cast(pa.float32()).to_numpy()
        backoffs = np.zeros(wanted, np.float32)
        backoffs[extra == 1] = fields.take(starts[extra == 1] + order + 1).cast(pa.float32())
        if not ((probabilities <= 0).all() and (backoffs < np.inf).all()):
            raise ValueError(f"a {order}-gram's number is not the logarithm of a probability")
        words = fields.take((starts[:, None] + np.arange(1, order + 1)).ravel())
        yield words, probabilities, backoffs
