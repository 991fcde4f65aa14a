"""Cut Chinese speech down to what it says of a term.

Subtitles mark pauses, by line breaks and spaces, and seldom sentences. So a statement is built
from the pieces between pauses, and ends where its grammar is complete or the next one begins.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from coursemine.language import get_language
from coursemine.language.base import HAN
from coursemine.language.chinese import fold
from coursemine.quiz.stems.clue import TERM, Clue, Context, Form, pattern

_PAUSE = re.compile(rf"([。！？；，：!?;,:\n]\s*|(?<=[{HAN}{TERM}]) +(?=[{HAN}{TERM}]))")
_PARTICLE = re.compile("[呢啊呀嘛嗯呃]|^好$")
_MOST_PIECES = 5
_LONGEST_ITEM = 5  # characters in an item of a list
_REACH = 90  # characters on either side of a mention

_LEAD_IN = pattern(
    "(?:那么|那(?![个些种样里])|而且|而|所以说?|因此|但是?|好|其实|实际上|也就是说|就是说|换而言之|换句话说"
    "|我们(?:都|也)?(?:知道|说)|大家(?:都)?知道|一般来[讲说]|简单[来地][讲说]|具体来[讲说]|顾名思义|首先|当然)+"
)
# A piece that opens like this starts a new thought.
_OPENER = pattern(
    "那|这|好$|好[那我这]|而(?![且不])|所以|因此|但|比如|例如|譬如|也就是|就是说|换|我|你|大家|咱|它|他|她|下面|接下来|首先|其次"
    "|然后|最后|另|还有|第[一二三四五]|当然|其实|实际上|如果|为什么|什么|怎么|如何|请|在这|有了|一般来|具体|所谓|是的|相应|同样"
)
_RUNS_ON = pattern(
    "(?:的|地|在|对|对于|是|是指|和|与|及|或|或者|跟|从|把|将|被|于|了|为|以|由|给|向|让|使|使得|到|成|所|来|去|都|就|也|会|能|要"
    "|可以|能够|需要|通过|根据|按照|进行|一[个种类些组段]|包括|以及|叫做|称为|有|、)$"
)
_CONTINUES = pattern("的|和|与|及|以及|或|之[间中后前内外上下]|中|所(?![以有谓])|方面|等|来|去")
_ENDS_CLAUSE = pattern("(?:时|时候|之后|以后|情况下)$")
_LINKS_CLAUSE = pattern("并且?|而且?|从而|使得|但|也|然后|它|可以|能够|用于|用来")
_ENDS_IN_GENUS = pattern(rf"(?:的|一[个种类门套组])(?P<genus>[{HAN}A-Za-z]{{1,9}})$")

_ASKS_WHAT = pattern("(?:一?个)?(?:什么|啥)(?:意思|东西|含义)?")
_HEAD = (
    "(?:所谓的?|[^，]{0,12}?(?:叫做?|称为|个是|种是|类是)|这个(?=@.{0,3}指))?@(?:[（(][^（()）]{1,30}[)）])?"
    f"(?:，?(?:是指?|指的是){_ASKS_WHAT.pattern}(?:，?说)?(?=，?它?是指|，?它?指))?"
)
_ADVERBS = "(?:通常|一般|主要|其实|实际上|无非|简单说|则|它)*"
_EXPLAINED = pattern(
    f"{_HEAD}，?{_ADVERBS}(?:(?P<naming>就?是指|指的就?是|讲的就?是|的(?:意思|定义|含义)就?是|被?定义为)|就?是)"
    "说?，?(?P<description>.+)"
)
_COULD_START = pattern(_HEAD)
_CALLED = (
    "(?:我们|通常|一般|就|也|又|则|被|都|形象地|把它们?|将其)*(?:叫做|叫作|称为|称作|称之为|叫)"
)
_NAMED = pattern(f"(?:我们)?[把将]?(?P<description>.+?)，?{_CALLED}，?@")
_THIS_IS_COULD_START = pattern(_HEAD)
_CALLED = pattern(
    f"(?:我们[把将])?这(?:[个种类些]|样的|样一[个种类])?[{HAN}]{{0,4}}，?{_CALLED}，?@"
)
_LOOSE_GAP = pattern(
    "[和与、或]@|@[和与、或]|我们|你"
)  # a list that any term could join, or narration
_SUBJECT = pattern(
    "@，?它?(?:的(?:主要|基本)?(?:作用|功能|目的|目标|特点|任务|思[路想]|做法)就?是|是?用来|负责|用于|描述|表示|记录|决定).+"
)


class _Piece(NamedTuple):
    text: str
    mark: str  # the punctuation after it; a space for a bare pause
    same_line: bool  # as the next piece

    @property
    def ends_sentence(self) -> bool:
        return self.mark in "。；;！!"


def clues(context: Context) -> Iterator[Clue]:
    """Readings of the words around a mention, the likeliest first."""
    before, after = f"{context.earlier}\n{context.before}", f"{context.after}\n{context.later}"
    pieces = _pieces(before[-_REACH:] + TERM + after[:_REACH] + "\n")
    if len(before) > _REACH and TERM not in pieces[0].text:
        pieces[0] = _Piece("……", " ", same_line=False)  # cut short, so never to be quoted
    if len(after) > _REACH and TERM not in pieces[-1].text:
        pieces[-1] = _Piece("……", " ", same_line=False)
    own = next(number for number, piece in enumerate(pieces) if TERM in piece.text)
    yield from _term_first(pieces[own:], own == 0 or not _runs_on(*pieces[own - 1 : own + 1]))
    if pieces[own].text.endswith(TERM) and _stops(pieces, own):
        yield from _term_last(pieces[: own + 1])
    starts = (n + 1 for n in range(own - 1, -1, -1) if pieces[n].ends_sentence)
    ends = (n for n in range(own, len(pieces)) if pieces[n].mark in "。；;！!？?")
    sentence = pieces[next(starts, 0) : next(ends, len(pieces)) + 1]
    if (
        sentence[-1].mark == "。"
        and context.earlier[-1:] in "。"
        and not _LOOSE_GAP.search(text := _joined(sentence))
    ):
        yield Clue(Form.MENTION, f"{_without_lead_in(text)}。")


def _term_first(pieces: list[_Piece], starts_afresh: bool) -> Iterator[Clue]:
    """ "X是指……", which ends at a noun after 的, or failing that where the thought does."""
    for count, piece in enumerate(pieces[:_MOST_PIECES], 1):
        if piece.mark in "？?":
            return
        text = _without_lead_in(_joined(pieces[:count]))
        if count == 1 and not _COULD_START.match(fold(text)):
            return
        found = _EXPLAINED.fullmatch(_simplified(text))
        stops = _stops(pieces, count - 1)
        if found and _ASKS_WHAT.fullmatch(found["description"]):
            continue
        if found:
            description = text[found.start("description") :]
            complete = _names_a_kind(description) and not _runs_on_at(pieces, count - 1)
            if (complete or (piece.ends_sentence and found["naming"])) and (
                found["naming"] or (starts_afresh and text.startswith((TERM, "所谓")))
            ):
                yield Clue(Form.NAMING if found["naming"] else Form.COPULA, f"{description}。")
                return
        if stops and not found and starts_afresh and _SUBJECT.fullmatch(text):
            yield Clue(Form.SUBJECT, f"{text}。")
        if stops and (found or count > 1):
            return


def _term_last(pieces: list[_Piece]) -> Iterator[Clue]:
    """ "……的过程叫做X", from where the thought begins."""
    for first in range(len(pieces) - 1, max(len(pieces) - _MOST_PIECES, 0) - 1, -1):
        if first and not pieces[first - 1].ends_sentence and not _opens(pieces[first]):
            continue
        text = _without_lead_in(_joined(pieces[first:]))
        found = _NAMED.fullmatch(_simplified(text))
        if found and _names_a_kind(description := text[slice(*found.span("description"))]):
            yield Clue(Form.NAMING, f"{description}。")
            return


def _simplified(text: str) -> str:
    """Simplified characters, at the same offsets, with the commas that the patterns expect."""
    return fold(text).replace(",", "，")


def _pieces(text: str) -> list[_Piece]:
    parts = [*_PAUSE.split(text), " "]
    pieces = []
    for words, mark in zip(parts[::2], parts[1::2], strict=True):
        if words := _PARTICLE.sub("", words.strip()):
            pieces.append(_Piece(words, mark.strip() or " ", "\n" not in mark))
    return pieces


def _joined(pieces: list[_Piece]) -> str:
    return pieces[0].text + "".join(_pause(a, b) + b.text for a, b in pairwise(pieces))


def _pause(piece: _Piece, following: _Piece) -> str:
    """How to write a pause. Most only give the speaker breath, and are not written at all."""
    if piece.mark != " ":
        return "，"
    if _runs_on(piece, following):
        return ""
    if _ENDS_CLAUSE.search(fold(piece.text)) or _LINKS_CLAUSE.match(fold(following.text)):
        return "，"
    return "、" if piece.same_line and len(following.text) <= _LONGEST_ITEM else ""


def _runs_on(piece: _Piece, following: _Piece) -> bool:
    ends_open = _RUNS_ON.search(fold(piece.text)) and not piece.text.endswith(("行为", "认为"))
    return not piece.ends_sentence and bool(ends_open or _CONTINUES.match(fold(following.text)))


def _runs_on_at(pieces: list[_Piece], number: int) -> bool:
    return number + 1 < len(pieces) and _runs_on(*pieces[number : number + 2])


def _stops(pieces: list[_Piece], number: int) -> bool:
    """Whether a thought ends with this piece."""
    if pieces[number].ends_sentence or number + 1 == len(pieces):
        return True
    return not _runs_on_at(pieces, number) and _opens(pieces[number + 1])


def _opens(piece: _Piece) -> bool:
    return bool(_OPENER.match(fold(piece.text)))


def _names_a_kind(description: str) -> bool:
    """Whether a description ends in the noun that says what kind of thing it describes."""
    found = _ENDS_IN_GENUS.search(
        description[description.rfind("的") :] if "的" in description else ""
    )
    if not found:
        return False
    tags = get_language("zh").tag(found["genus"])[1]
    return (
        not found["genus"].endswith("时候")
        and not any(tag[0] in "pdurf" for tag in tags)
        and (len(tags) < 3 or "v" not in tags[:-2])
    )


def _without_lead_in(text: str) -> str:
    while found := _LEAD_IN.match(fold(text)):
        text = text[found.end() :].lstrip("，")
    return text
