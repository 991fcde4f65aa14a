"""Spoken Chinese as pieces between pauses, and how to write those as one sentence.

Subtitles mark pauses, by line breaks and spaces, and seldom sentences. So a thought ends where
its last word can end one and the next piece opens like a new one.
"""

import re
from itertools import pairwise
from typing import NamedTuple

from coursemine.language.han import HAN, fold
from coursemine.quiz.stems.clue import TERM, Context, pattern

_REACH = 90  # characters on either side of a mention
_LONGEST_ITEM = 5  # characters in an item of a list
_PAUSE = re.compile(rf"([。！？；，：!?;,:\n]\s*|(?<=[{HAN}{TERM}]) +(?=[{HAN}{TERM}]))")
_PARTICLE = re.compile("[呢啊呀嘛嗯呃]|^好$")
_LEAD_IN = pattern(
    "(?:(?:那么|那(?![个些种样里])|而且|而|所以说?|因此|但是?|好|其实|实际上|也就是说|就是说|换而?言之"
    "|换句话说|我们[都也]?(?:知道|说)|大家都?知道|一般来[讲说]|简单[来地][讲说]|具体来[讲说]"
    "|顾名思义|首先|当然|总结一下)，?)+"
)
_OPENER = pattern(
    "那|这|好$|好[那我这]|而(?![且不])|所以|因此|但|比如|例如|譬如|也就是|就是说|换|我|你|大家|咱"
    "|它|他|她|下面|接下来|首先|其次|然后|最后|另|还有|第[一二三四五]|当然|其实|实际上|如果|为什么"
    "|什么|怎么|如何|请|在这|有了|一般来|具体|所谓|是的|相应|同样"
)
_ENDS_OPEN = pattern(
    "(?:[的地在对是和与及或跟从把将被于了以由给向让使到成所来去都就也会能要有、]|(?<![行认])为|是指"
    "|或者|使得|能够|通过|根据|按照|进行|一[个种类些组段]|包括|叫做)$"
)
_CONTINUES = pattern("[的和与及或中等来去]|以及|之[间中后前内外上下]|所(?![以有谓])|方面")
_ENDS_CLAUSE = pattern("(?:时|时候|之后|以后|情况下)$")
_LINKS_CLAUSE = pattern("[并而但也它]|一直|从而|使得|然后|可以|能够|用于|用来")


class Piece(NamedTuple):
    text: str
    mark: str  # the punctuation after it, or else the line break or space

    @property
    def ends_sentence(self) -> bool:
        return self.mark in "。；;！!"

    @property
    def asks(self) -> bool:
        return self.mark in "？?"

    @property
    def opens(self) -> bool:
        """Whether it starts like a new thought."""
        return bool(_OPENER.match(fold(self.text)))

    def runs_into(self, following: "Piece") -> bool:
        """Whether grammar binds the two, so that the pause was only for breath."""
        if self.ends_sentence or (self.text[-1] in "的了" and following.opens):
            return False
        return bool(_ENDS_OPEN.search(fold(self.text)) or _CONTINUES.match(fold(following.text)))


def split(context: Context) -> list[Piece]:
    """The pieces around a mention. An ellipsis marks a cut, so that no stem will include it."""
    before, after = f"{context.earlier}\n{context.before}", f"{context.after}\n{context.later}"
    before = f"…{before[-_REACH:]}" if len(before) > _REACH else before
    after = f"{after[:_REACH]}…" if len(after) > _REACH else after
    parts = [*_PAUSE.split(before + TERM + after), "\n"]
    texts = (_PARTICLE.sub("", text.strip()) for text in parts[::2])
    return [Piece(text, mark[0]) for text, mark in zip(texts, parts[1::2], strict=True) if text]


def joined(pieces: list[Piece]) -> str:
    """The pieces as written text, without the words that only lead in."""
    text = pieces[0].text + "".join(_pause(a, b) + b.text for a, b in pairwise(pieces))
    return text[found.end() :] if (found := _LEAD_IN.match(simplified(text))) else text


def simplified(text: str) -> str:
    """Simplified characters, at the same offsets, with the commas that patterns expect."""
    return fold(text).replace(",", "，")


def _pause(piece: Piece, following: Piece) -> str:
    if not piece.mark.isspace():
        return "，"
    if piece.runs_into(following):
        return ""
    if _ENDS_CLAUSE.search(fold(piece.text)) or _LINKS_CLAUSE.match(fold(following.text)):
        return "，"
    return "、" if piece.mark == " " and len(following.text) <= _LONGEST_ITEM else ""
