"""Precision, recall and F1."""

from collections.abc import Hashable, Set
from dataclasses import dataclass


@dataclass(frozen=True)
class Scores:
    """Precision, recall and F1 in percent, and the counts behind them."""

    right: int
    found: int
    wanted: int

    @property
    def precision(self) -> float:
        return percent(self.right, self.found)

    @property
    def recall(self) -> float:
        return percent(self.right, self.wanted)

    @property
    def f1(self) -> float:
        return percent(2 * self.right, self.found + self.wanted)


def compare(found: Set[Hashable], wanted: Set[Hashable]) -> Scores:
    return Scores(len(found & wanted), len(found), len(wanted))


def percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0.0
