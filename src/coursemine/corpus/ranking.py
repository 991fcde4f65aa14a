"""What every harvest method returns."""

from dataclasses import dataclass, field

import numpy as np

from coursemine.corpus.words import Floats, Integers


@dataclass(frozen=True)
class Ranking:
    """Article numbers and their scores, best first.

    The first `suggested` are on the subject. `reasons` holds a method's own account of an article.
    """

    rows: Integers
    scores: Floats
    suggested: int
    reasons: dict[int, str] = field(default_factory=dict)

    @classmethod
    def of(cls, scores: Floats) -> "Ranking":
        """Rank all articles with a finite score, and end the subject at the curve's knee."""
        rows = np.argsort(-scores, kind="stable")[: np.isfinite(scores).sum()]
        return cls(rows, scores[rows], knee(scores[rows]))

    def without(self, rows: Integers) -> "Ranking":
        kept = ~np.isin(self.rows, rows)
        suggested = int(kept[: self.suggested].sum())
        return Ranking(self.rows[kept], self.scores[kept], suggested, self.reasons)

    def led_by(self, rows: Integers) -> "Ranking":
        """Put these articles first, with the best score of any."""
        rest = self.without(rows)
        best = np.full(len(rows), self.scores[0] if len(self.scores) else 0)
        return Ranking(
            np.concatenate([rows, rest.rows]),
            np.concatenate([best, rest.scores]),
            len(rows) + rest.suggested,
            self.reasons,
        )


def knee(descending: Floats) -> int:
    """How many scores come before the point where the curve sags farthest below its chord."""
    curve = descending[: len(descending) * 3 // 4]  # the last articles fall away again
    if len(curve) < 3:
        return len(descending)
    return max(int(np.argmax(np.linspace(curve[0], curve[-1], len(curve)) - curve)), 1)
