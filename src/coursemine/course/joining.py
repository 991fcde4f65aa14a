"""Join lines into running text, so that a term that was split between two is whole again."""

import re
from collections.abc import Iterable
from itertools import pairwise

from coursemine.course.captions import Caption
from coursemine.course.model import Cue
from coursemine.language.han import HAN

_INSIDE_CHINESE = re.compile(
    f"[{HAN}]{{2}}|[，、；：（《「）》」].|.[，、；：。？！（《「）》」]"
).match
_HYPHENATED = re.compile(r"[A-Za-z]-(?!and\b|or\b)[a-z]").match


def joint(before: str, after: str) -> str:
    """What joins two lines: a space, but none inside a Chinese sentence or after "two-"."""
    if before[-1:] == "-":
        return "" if _HYPHENATED(before[-2:] + after[:4]) else " "
    return "" if _INSIDE_CHINESE(before[-1:] + after[:1]) else " "


def join_lines(lines: list[str]) -> str:
    return "".join([*lines[:1], *(joint(before, line) + line for before, line in pairwise(lines))])


def join_captions(captions: Iterable[Caption]) -> tuple[str, tuple[Cue, ...]]:
    """The text of some captions, and where in it each of them begins."""
    pieces: list[str] = []
    cues, length, before = [], 0, ""
    for start, end, text in captions:
        if "\n" in text:
            text = join_lines(text.split("\n"))
        gap = joint(before, text) if before else ""
        cues.append(Cue(length + len(gap), start, end))
        pieces += (gap, text)
        length += len(gap) + len(text)
        before = text
    return "".join(pieces), tuple(cues)
