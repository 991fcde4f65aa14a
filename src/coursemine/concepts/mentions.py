"""Every mention of a glossary's concepts, under any of their names."""

from collections.abc import Iterator, Sequence

from coursemine.concepts.model import Concept
from coursemine.concepts.transcript import Transcript
from coursemine.course.model import Mention
from coursemine.language import Span
from coursemine.language.matching import Match, TermMatcher, leftmost_longest

_SURE_LENGTH = 3  # a shorter Chinese match may straddle two words: 数组 in 参数组合


def name_matcher(transcript: Transcript, concepts: Sequence[Concept]) -> TermMatcher[str]:
    """Matches names and aliases, with the concept's name as the value."""
    names = [(concept.name, concept.name) for concept in concepts]
    aliases = [(alias, concept.name) for concept in concepts for alias in concept.aliases]
    return TermMatcher(transcript.language, names + aliases)


def find_mentions(transcript: Transcript, matcher: TermMatcher[str]) -> list[Mention]:
    """In order, without overlaps."""
    return [
        Mention(
            lecture.id,
            *without_possessive(lecture.text, start, end),
            matcher.values[key],
            lecture.seconds_at(start),
        )
        for number, lecture in enumerate(transcript.course.lectures)
        for start, end, key in leftmost_longest(matches_in(transcript, number, matcher))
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
