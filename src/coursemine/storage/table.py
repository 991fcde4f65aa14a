"""CSV as spreadsheets read and save it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from pathlib import Path

from coursemine.errors import CoursemineError
from coursemine.storage.text import read_text

Cell = str | int | float | None

_SEPARATORS = ",;\t|"
_SAMPLE_ROWS = 200
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?(?=[\r\n])', re.IGNORECASE)
_CODE_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)  # around a table pasted from a chat
# Quotes already in front count too, so that guarding a cell can always be undone.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def write_table(path: Path, rows: Iterable[Sequence[Cell]]) -> None:
    """Write UTF-8 with a BOM, guarding text that a spreadsheet would run as a formula."""
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([_guarded(cell) for cell in row] for row in rows)


def read_rows(path: Path) -> list[tuple[int, list[str]]]:
    """The line number and trimmed cells of each row that is not empty."""
    return parse_rows(read_text(path), str(path))


def parse_rows(text: str, place: str) -> list[tuple[int, list[str]]]:
    text = _CODE_FENCE.sub("", text) if text.startswith("```") else text
    if declared := _DECLARED_SEPARATOR.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda choice: _rows_split_by(choice, text))
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    rows, line = [], 1
    try:
        for row in reader:
            if any(cells := [_unguarded(cell.strip()) for cell in row]):
                rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise CoursemineError(
            f"{place}, line {line}: is not valid CSV ({error}). Check the quotation marks."
        ) from None
    return rows


def read_table(path: Path, required: Collection[str]) -> list[tuple[int, dict[str, str]]]:
    """The line number and cells of each row below the header, which has the `required` columns.

    Columns are named in lower case with underscores for spaces. Rows above the header are titles.
    """
    rows = iter(read_rows(path))
    for line, cells in rows:
        header = ["_".join(cell.lower().split()) for cell in cells]
        if set(required) <= set(header):
            if twice := [name for name, uses in Counter(header).items() if name and uses > 1]:
                raise CoursemineError(
                    f"{path}, line {line}: has two columns named '{twice[0]}'. Remove one."
                )
            return [
                (number, _named(header, row, f"{path}, line {number}"))
                for number, row in rows
                if row != cells
            ]
    raise CoursemineError(
        f"{path}: has no header row with the columns {', '.join(required)}. Add one."
    )


def _named(header: list[str], row: list[str], place: str) -> dict[str, str]:
    # A spreadsheet pads the header to the widest row, so this is a separator typed inside a cell.
    if any(row[len(header) :]):
        raise CoursemineError(
            f"{place}: has more cells than the header. "
            'Put "quotation marks" around a cell that holds a comma, or name the extra column.'
        )
    return dict.fromkeys(header, "") | dict(zip(header, row, strict=False))


def _rows_split_by(separator: str, text: str) -> tuple[float, int]:
    """The share of the first rows that `separator` splits, and the first one's width."""
    try:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        rows = [row for row in islice(reader, _SAMPLE_ROWS) if row]
    except csv.Error:
        return 0, 0
    widths = [len(row) for row in rows if len(row) > 1]
    return (len(widths) / len(rows), widths[0]) if widths else (0, 0)


def _guarded(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
