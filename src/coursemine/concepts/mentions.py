"""Every mention of a glossary's concepts, under any of their names."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from coursemine.concepts.context import is_modifier
from coursemine.concepts.model import Concept
from coursemine.concepts.transcript import Transcript
from coursemine.course.model import Mention
from coursemine.language import Span
from coursemine.language.matching import Match, TermMatcher, leftmost_longest

_EVERYDAY_ZIPF = 4.7
_SURE_LENGTH = 3  # a shorter Chinese match may straddle two words: 数组 in 参数组合


def name_matcher(transcript: Transcript, concepts: Sequence[Concept]) -> TermMatcher[str]:
    """Matches names and aliases, with the concept's name as the value."""
    names = [(concept.name, concept.name) for concept in concepts]
    aliases = [(alias, concept.name) for concept in concepts for alias in concept.aliases]
    return TermMatcher(transcript.language, names + aliases)


def find_mentions(transcript: Transcript, matcher: TermMatcher[str]) -> list[Mention]:
    """In order, without overlaps."""
    bound = _bound_everyday_words(transcript)
    return [
        Mention(
            lecture.id,
            *without_possessive(lecture.text, start, end),
            matcher.values[key],
            lecture.seconds_at(start),
        )
        for number, lecture in enumerate(transcript.course.lectures)
        for start, end, key in _longest_in(transcript, number, matcher)
        if (number, start, end) not in bound
    ]


def without_possessive(text: str, start: int, end: int) -> Span:
    """In "the cell's wall", the mention is "cell"."""
    return start, end - 2 * text.endswith(("'s", "’s"), start + 1, end)


def matches_in(transcript: Transcript, number: int, matcher: TermMatcher[str]) -> Iterator[Match]:
    """All matches in the lecture with this number."""
    words = transcript.tokens[number]
    if transcript.language.separator:
        return matcher.scan(words)
    starts, ends = set(words.starts.tolist()), set(words.ends.tolist())
    return (
        match
        for match in matcher.find_all(transcript.course.lectures[number].text)
        if len(match.key) >= _SURE_LENGTH or (match.start in starts and match.end in ends)
    )


def is_derived(word: str) -> bool:
    """Whether a Chinese word is another plus -er, -ise or -ness: 读者 is not, 设计者 is."""
    return len(word) == 3 and word.endswith(("者", "化", "性"))


def _longest_in(transcript: Transcript, number: int, matcher: TermMatcher[str]) -> Iterable[Match]:
    if transcript.language.separator:
        return matcher.scan(transcript.tokens[number], overlapping=False)
    return leftmost_longest(matches_in(transcript, number, matcher))


def _bound_everyday_words(transcript: Transcript) -> set[tuple[int, ...]]:
    """The lecture, start and end of each common or derived Chinese word that is part of a compound.

    Such a word is a building block more than a name: 教育部门 does not mention the concept 教育.
    """
    if transcript.language.separator:
        return set()
    modifier = is_modifier(transcript)
    bound = np.roll(modifier, 1) | np.roll(modifier, -1)
    short = transcript.end - transcript.start < _SURE_LENGTH
    bound &= (short & (transcript.zipf > _EVERYDAY_ZIPF)) | transcript.of_keys(is_derived)
    places = np.column_stack([transcript.lecture, transcript.start, transcript.end])
    return set(map(tuple, places[bound].tolist()))
