"""A quiz, as question writers make it and exporters read it. All text is plain text."""

from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["definition", "gap", "matching"]

GAP = "_____"


@dataclass(frozen=True)
class Question:
    """A multiple-choice question, or a matching one, which has `pairs` and no `answer`.

    `id` derives from the course, kind and terms, so it survives a change of wording.
    `lecture` (an id) and `seconds` say where the answer is taught; `feedback` says it in words.
    """

    id: str
    kind: Kind
    stem: str
    answer: str = ""
    distractors: tuple[str, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()  # (description, term)
    feedback: str = ""
    lecture: str | None = None
    seconds: float | None = None


@dataclass(frozen=True)
class Quiz:
    """`withheld` counts the questions that were too weak to ask, by reason."""

    course: str
    language: str
    questions: tuple[Question, ...] = field(repr=False)
    withheld: dict[str, int] = field(default_factory=dict)
