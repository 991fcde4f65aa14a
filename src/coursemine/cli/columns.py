"""Line up columns in a terminal, where a Chinese character is two cells wide."""

from collections.abc import Iterator, Sequence
from unicodedata import east_asian_width

_WIDEST_COLUMN = 28


def aligned(rows: Sequence[Sequence[str]], line_width: int) -> Iterator[str]:
    """One line a row. Long cells are cut, and the last column takes the room that is left."""
    widths = [min(max(map(_width, column)), _WIDEST_COLUMN) for column in zip(*rows, strict=True)]
    widths[-1:] = [line_width - sum(width + 2 for width in widths[:-1] if width)]
    for row in rows:
        cells = (_fitted(cell, width) for cell, width in zip(row, widths, strict=True) if width)
        yield "  ".join(cells).rstrip()


def _fitted(cell: str, width: int) -> str:
    text = " ".join(cell.split())[: width + 1]
    while _width(text) > width:
        text = text.removesuffix("…")[:-1] + "…"
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
