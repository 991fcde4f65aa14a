"""What reading, matching and classifying a dictionary ask of a language."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from coursemine.language import Span, Tokens
from coursemine.language.rules import Rules

_LONGEST_PHRASE = 6  # words


class Headings(NamedTuple):
    """Regular expressions for the headings of a dictionary's columns."""

    term: str
    discipline: str
    number: str  # of the row
    other: str  # definitions and notes


@dataclass(frozen=True)
class DictionaryRules(Rules):
    headings: Headings
    templates: Mapping[str, str]  # prompts by name, with X for the term and Y for the discipline
    name_pieces: Callable[[str], list[str]]  # the parts of a discipline's name to prompt for
    are_noun_phrases: Callable[[str, Sequence[Span]], list[bool]]  # for these spans of a text
    characters_per_word: float
    # To learn disciplines from spelling: the weight of a term's words, how to split it into them,
    # and the weight of its character n-grams of each length.
    word_weight: float
    words: Callable[[str], list[str]]
    ngram_weights: Mapping[int, float]
    meaning_weight: float = 1  # of what the terms' vectors say, beside their spelling
    optional_part: re.Pattern[str] | None = None  # group 1 may be left out of a term


def tagged_as(
    pattern: str, tag: Callable[[str], tuple[Tokens, list[str]]]
) -> Callable[[str, Sequence[Span]], list[bool]]:
    """A test of whether spans are whole words whose tags, each after an @, match `pattern`."""

    def test(text: str, spans: Sequence[Span]) -> list[bool]:
        tokens, tags = tag(text)
        starting = {start: word for word, start in enumerate(tokens.starts.tolist())}
        ending = {end: word for word, end in enumerate(tokens.ends.tolist(), 1)}
        fits = re.compile(pattern).fullmatch
        runs = (
            tags[starting[s] : ending[e]] if s in starting and e in ending else [] for s, e in spans
        )
        return [0 < len(run) <= _LONGEST_PHRASE and bool(fits("@" + "@".join(run))) for run in runs]

    return test
