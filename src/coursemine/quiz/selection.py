"""Limit a quiz to some lectures, or to a number of questions that are spread over the course."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from coursemine.course.model import Lecture
from coursemine.errors import CoursemineError
from coursemine.quiz.model import Question, Quiz

_RANGE = re.compile(r"(\d{1,6})(?:\s*[-–]\s*(\d{1,6}))?")


def find_lectures(wanted: Iterable[str | int], lectures: Sequence[Lecture]) -> set[str]:
    """The ids of lectures given by id, by title, or by place in the course: "3", "2-5", "1,4"."""
    ids: set[str] = set()
    for name in map(str, wanted):
        named = {one.id for one in lectures if one.id == name} or {
            one.id
            for one in lectures
            if name.casefold() in (one.id.casefold(), one.title.casefold())
        }
        ids |= named or {one.id for part in name.split(",") for one in _numbered(part, lectures)}
    return ids


def spread(quiz: Quiz, count: int) -> Quiz:
    """`count` questions, one from each equal stretch of the quiz, varied in term and kind."""
    questions, size = quiz.questions, len(quiz.questions)
    if count >= size:
        return quiz
    uses: Counter[tuple[str, str | None]] = Counter()
    chosen = []
    for number in range(count):
        stretch = questions[number * size // count : (number + 1) * size // count]
        chosen.append(
            min(stretch, key=lambda q: [sum(uses[t] for t in group) for group in _traits(q)])
        )
        uses.update(trait for group in _traits(chosen[-1]) for trait in group)
    return replace(quiz, questions=tuple(chosen))


def _traits(question: Question) -> list[list[tuple[str, str | None]]]:
    """What a short quiz should not repeat, the worst first."""
    terms = [term for _, term in question.pairs] or [question.answer]
    return [
        [("term", term.casefold()) for term in terms],
        [("lecture", question.lecture)],
        [("kind", question.kind)],
    ]


def _numbered(part: str, lectures: Sequence[Lecture]) -> Sequence[Lecture]:
    if found := _RANGE.fullmatch(part.strip()):
        first, last = int(found[1]), int(found[2] or found[1])
        if 1 <= first <= last <= len(lectures):
            return lectures[first - 1 : last]
    raise CoursemineError(
        f"There is no lecture '{part.strip()}'. Give an id from concepts.csv, a title, "
        f"or numbers from 1 to {len(lectures)}, such as 2-5."
    )
