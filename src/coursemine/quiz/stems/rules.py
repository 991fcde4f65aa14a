"""Each language's rules behind one interface."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from coursemine.quiz.stems import chinese, chinese_flaws, english, english_flaws
from coursemine.quiz.stems.clue import Clue, Context, Flaw


class Rules(NamedTuple):
    clues: Callable[[Context], Iterator[Clue]]
    find_flaw: Callable[[Clue], Flaw | None]
    telling_words: Callable[[str], set[str]]
    has_clause: Callable[[str], bool]


RULES = {
    code: Rules(reading.clues, flaws.find_flaw, flaws.telling_words, flaws.has_clause)
    for code, reading, flaws in (("en", english, english_flaws), ("zh", chinese, chinese_flaws))
}
