"""`concepts.csv`: the glossary as people read and edit it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar, get_args

from coursemine.concepts.model import Concept, Status, Tier
from coursemine.course.clock import clock
from coursemine.errors import CoursemineError
from coursemine.storage.table import Cell, read_rows, read_table

SHEET = "concepts.csv"
COLUMNS = (
    "concept", "aliases", "tier", "score", "mentions", "lecture", "time", "definition", "status"
)  # fmt: skip

Choice = TypeVar("Choice", bound=str)

_ALIAS_SEPARATOR = re.compile(r"[;；、|\n]|[,，](?!\d)")


def sheet_rows(concepts: Sequence[Concept]) -> list[list[Cell]]:
    """The header, then a row for each concept. Columns that people added come last."""
    added = list(dict.fromkeys(column for concept in concepts for column, _ in concept.notes))
    rows: list[list[Cell]] = [[*COLUMNS, *added]]
    for c in concepts:
        facts = (c.tier, c.score, c.mentions, c.lecture or "", clock(c.seconds))
        notes = (dict(c.notes).get(column, "") for column in added)
        rows.append([c.name, "; ".join(c.aliases), *facts, c.definition, c.status, *notes])
    return rows


@dataclass(frozen=True)
class Sheet:
    """The rows as a person left them, and the columns that are still there.

    A row with no score has -1. Times are not read: spreadsheets rewrite them.
    """

    path: Path
    rows: list[Concept]
    columns: set[str]

    def same_figures(self, written: Concept, row: Concept) -> bool:
        return written.mentions == row.mentions and abs(written.score - row.score) <= self._rounding

    @cached_property
    def _rounding(self) -> float:
        """A spreadsheet saves as many decimals as it shows."""
        shown = (d for d in range(4) if all(round(row.score, d) == row.score for row in self.rows))
        return 0.51 * 0.1 ** next(shown, 4)


def read_sheet(path: Path) -> Sheet:
    rows = read_table(path, required=["concept"])
    if not rows:
        raise CoursemineError(
            f"{path}: has no rows. Restore it, or delete it to have it rewritten."
        )
    columns = set(rows[0][1])
    headings = _as_typed(path) if columns - set(COLUMNS) else {}
    return Sheet(path, [_concept(row, headings, f"{path}, line {n}") for n, row in rows], columns)


def _as_typed(path: Path) -> dict[str, str]:
    """The header's own spelling of each column."""
    header = next(cells for _, cells in read_rows(path) if "concept" in map(str.lower, cells))
    return {"_".join(cell.lower().split()): cell for cell in header}


def _concept(row: dict[str, str], headings: dict[str, str], place: str) -> Concept:
    if not row["concept"]:
        raise CoursemineError(f"{place}: the concept has no name. Name it or delete the row.")
    aliases = _ALIAS_SEPARATOR.split(row.get("aliases", ""))
    tiers: tuple[Tier, ...] = get_args(Tier)
    statuses: tuple[Status, ...] = get_args(Status)
    return Concept(
        name=" ".join(row["concept"].split()),
        aliases=tuple(" ".join(alias.split()) for alias in aliases if alias.strip()),
        tier=_one_of(tiers, row.get("tier") or "key", f"{place}: the tier"),
        score=_number(row.get("score", "").replace(",", ".")),
        mentions=int(_number(row.get("mentions", ""))),
        lecture=row.get("lecture") or None,
        definition=row.get("definition", ""),
        status=_one_of(statuses, row.get("status", ""), f"{place}: the status"),
        notes=tuple((headings[n], cell) for n, cell in row.items() if n not in COLUMNS and cell),
    )


def _one_of(choices: Sequence[Choice], cell: str, subject: str) -> Choice:
    for choice in choices:
        if cell.lower() == choice:
            return choice
    raise CoursemineError(
        f"{subject} is '{cell}'. Write {' or '.join(filter(None, choices))}, or leave it empty."
    )


def _number(cell: str) -> float:
    return float(cell) if re.fullmatch(r"\d{0,12}\.?\d{1,20}(?:[eE][-+]?\d\d?)?", cell) else -1
