"""Exact-span micro precision, recall and F1, as in DS-MOCE's Tables 2 and 5."""

from collections.abc import Iterable, Sequence

from coursemine.course.model import Mention
from coursemine.evaluation.gold import LabelledLecture
from coursemine.evaluation.scores import Scores, compare


def span_scores(gold: Sequence[LabelledLecture], mentions: Iterable[Mention]) -> Scores:
    """Score the mentions in the lectures that have span labels. The others are not judged."""
    judged = {lecture.id for lecture in gold if lecture.spans is not None}
    wanted = {(lecture.id, *span) for lecture in gold for span in lecture.spans or ()}
    return compare({(m.lecture, m.start, m.end) for m in mentions if m.lecture in judged}, wanted)


def span_scores_by_discipline(
    gold: Sequence[LabelledLecture], mentions: Sequence[Mention]
) -> dict[str, Scores]:
    """A lecture with several disciplines counts towards each."""
    lectures: dict[str, list[LabelledLecture]] = {}
    for lecture in gold:
        if lecture.spans is not None:
            for name in lecture.disciplines:
                lectures.setdefault(name, []).append(lecture)
    return {name: span_scores(lectures[name], mentions) for name in sorted(lectures)}
