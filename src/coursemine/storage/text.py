"""Turn people's files into text."""

import codecs
from pathlib import Path
from typing import NamedTuple

import chardet

from coursemine.errors import CoursemineError

MAX_FILE_BYTES = 256 * 2**20
_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be gb18030 big5 cp1252".split()


class Decoded(NamedTuple):
    text: str
    encoding: str


def check_encoding(encoding: str | None) -> None:
    """Refuse a name that is not a text encoding, before any file is blamed for it."""
    try:
        "a".encode(encoding or "utf-8")
    except (LookupError, ValueError):
        raise CoursemineError(
            f"'{encoding}' is not an encoding. Give one such as utf-8, gb18030, big5 or cp1252."
        ) from None


def decode(raw: bytes, place: str, encoding: str | None = None) -> Decoded:
    """Decode `raw`, in the likeliest encoding unless one is given. Errors start with `place`."""
    encoding = (
        encoding
        or chardet.detect(
            raw, include_encodings=_ENCODINGS, max_bytes=len(raw) + 1, compat_names=False
        )["encoding"]
    )
    if encoding is None:
        raise CoursemineError(f"{place}: is not text in a known encoding. Save it as UTF-8.")
    try:
        text = codecs.getincrementaldecoder(encoding)().decode(raw)  # a file may end mid-character
    except (LookupError, UnicodeError) as error:
        raise CoursemineError(
            f"{place}: cannot be read as {encoding} ({error}). Save it as UTF-8."
        ) from None
    return Decoded(text.removeprefix("\ufeff"), encoding)


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """The whole of a file of at most `limit` bytes."""
    try:
        if path.stat().st_size <= limit:
            return path.read_bytes()
    except OSError as error:
        raise CoursemineError(f"{path}: {error.strerror}. Check the path.") from None
    raise CoursemineError(f"{path}: is larger than the limit of {limit >> 20} MiB. Split it.")


def read_text(path: Path, encoding: str | None = None) -> str:
    return decode(read_bytes(path), str(path), encoding).text
