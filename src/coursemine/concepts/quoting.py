"""Cut a definition out of a lecture: a whole sentence, or the clauses of unpunctuated speech."""

import re
from bisect import bisect_right

from coursemine.concepts.definitions import Wording
from coursemine.course.model import Lecture
from coursemine.language import Language, Span

_SENTENCE_MARKS = tuple(".!?。！？")
_CLOSERS = "\"'”’)）」』"
_CLAUSE_BREAKS = {
    "en": re.compile(r" (?=(?:so|now|okay|ok|right|but|and then|and now|and so|well|yeah)\b)|\n"),
    "zh": re.compile(r"(?<=[，。；！？,;!?])|(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])|\n"),
}
_POINTS_BACK = re.compile(
    r"(?:(?:and|so|now|but),? )?(?:this|that|these|those|such|it|they)\b|we (?:\w+ )?call (?:th|it)"
    r"|这|那|它|我们(?:就|也)?(?:把|将|称)[这它之其]",
    re.IGNORECASE,
)


class Quoter:
    """Quotes from one lecture. A quote has at most `language.longest_sentence` characters."""

    def __init__(self, lecture: Lecture, language: Language) -> None:
        self._lecture = lecture
        self._language = language
        self._sentences = lecture.sentences(language)
        self._longest = language.longest_sentence

    def quote(self, term: Span, wording: int) -> str:
        """The words that define the term said at `term`; empty if they are too few, or ask."""
        text = self._lecture.text
        number = bisect_right(self._sentences, (term[0], len(text))) - 1
        start, end = self._sentences[number]
        if not self._is_punctuated(number):
            start, end = self._clauses(term, wording)
        elif wording == Wording.NAMED and number and self._points_back(start, term):
            earlier = self._sentences[number - 1][0]
            start = earlier if end - earlier <= self._longest else start
        quote = " ".join(text[start:end].split())
        says_enough = len(quote) - (term[1] - term[0]) >= self._longest // 16
        return quote if says_enough and not quote.endswith(("?", "？")) else ""

    def _is_punctuated(self, number: int) -> bool:
        start, end = self._sentences[number]
        text = self._lecture.text
        if self._language.separator and text[end : end + 1] == "\n":
            return True
        return text[start:end].rstrip(_CLOSERS).endswith(_SENTENCE_MARKS) and (
            bool(self._language.separator) or "\n" not in text[start:end]
        )

    def _points_back(self, start: int, term: Span) -> bool:
        """In "This is called a stack", the meaning is in the sentence before."""
        opening = self._lecture.text[start : term[0]]
        return len(opening) < self._longest // 9 and bool(_POINTS_BACK.match(opening))

    def _clauses(self, term: Span, wording: int) -> Span:
        """Reach further on the side where the meaning is."""
        near, far = (0, self._longest // 12), (self._longest // 5, self._longest * 3 // 5)
        back, ahead = (far, near) if wording == Wording.NAMED else (near, far)
        return self._break(term[0], -1, *back), self._break(term[1], 1, *ahead)

    def _break(self, origin: int, direction: int, least: int, most: int) -> int:
        """The first clause break between `least` and `most` characters from `origin`."""
        text = self._lecture.text
        low, high = max(origin - most, 0), min(origin + most, len(text))
        clauses = _CLAUSE_BREAKS[self._language.code].finditer(text, low, min(high + 9, len(text)))
        clause_breaks = [0, len(text), *(match.start() for match in clauses)]
        cue_starts = [cue.offset for cue in self._lecture.cues]
        if not self._language.separator:
            clause_breaks += cue_starts
        spaces = [at for at in range(low, high) if text[at] == " "]
        for breaks in (clause_breaks, cue_starts, spaces):
            distances = sorted((at - origin) * direction for at in breaks)
            for distance in distances:
                at = origin + distance * direction
                final = at in (0, len(text)) or text[at - 1] in _SENTENCE_MARKS
                if (0 if final else least) <= distance <= most:
                    return at
        return min(max(origin + least * direction, 0), len(text))
