"""Cut text into sentences: at punctuation, or at pauses where speech has none."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

Span = tuple[int, int]

_ABBREVIATIONS = ("e.g", "i.e", "vs", "cf", "al", "Dr", "Mr", "Mrs", "Ms", "St", "Prof", "Fig")
_NOT_ABBREVIATED = "".join(rf"(?<!\b{re.escape(short)}\.)" for short in (*_ABBREVIATIONS, "U.S"))
CLOSERS = "\"'”’)）」』"
_END = re.compile(
    rf"""
    [.?!。？！\n] (?:  # one set first, which `re` can skip ahead to
    (?<=[.?!]) {_NOT_ABBREVIATED} (?:
        (?<![ ][A-Z]\.(?=[ ][A-Z][a-z]{{4}})) [{CLOSERS}]* (?=\s+[^\sa-z])
        | (?<=[a-z]{{4}}.) (?=\s) )  # lower-case transcripts
    | (?<=[。？！]) [。？！]* [{CLOSERS}]*
    | (?<=[^\x00-\u2fff][?!])
    | (?<=\n) (?: [^\S\n]* \n
        | (?<![\u3000-\uffef]\n) (?=[^\Sa-z]*[^\sa-z\u3000-\uffef]) )  # not a wrapped line
    )
    """,
    re.VERBOSE,
)
_BREAKS = tuple(map(re.compile, (r"[;；\n]", r"[,，:：]", r" (?=(?:so|now|okay|but) )", " ")))


def split_sentences(text: str, longest: int, pauses: Sequence[tuple[int, float]]) -> list[Span]:
    """Trimmed, ordered spans of at most `longest` characters that cover all but white space."""
    ends = [match.end() for match in _END.finditer(text)]
    spans = []
    for run_start, run_end in zip([0, *ends], [*ends, len(text)], strict=True):
        for start, end in _cut(text, run_start, run_end, longest, pauses):
            piece = text[start:end]
            if trimmed := piece.strip():
                first = start + len(piece) - len(piece.lstrip())
                spans.append((first, first + len(trimmed)))
    return spans


def _cut(
    text: str, start: int, end: int, longest: int, pauses: Sequence[tuple[int, float]]
) -> Iterator[Span]:
    while end - start > longest:
        cut = _best_cut(text, start + longest // 5, start + longest * 3 // 4, pauses)
        yield start, cut
        start = cut
    yield start, end


def _best_cut(text: str, low: int, high: int, pauses: Sequence[tuple[int, float]]) -> int:
    near = pauses[bisect_left(pauses, (low, 0.0)) : bisect_right(pauses, (high, 0.0))]
    if near:
        return max(near, key=lambda pause: pause[1])[0]
    for pattern in _BREAKS:
        if cuts := [match.end() for match in pattern.finditer(text, low, high)]:
            return cuts[len(cuts) // 2]
    return high
