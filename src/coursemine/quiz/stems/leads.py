"""Read the definition out of the sentence that opens an encyclopaedia article.

This is edited prose, so the rules that mend and doubt speech would only harm it.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from coursemine.language import Language
from coursemine.language.matching import TermMatcher
from coursemine.quiz.distractors.grammar import capitalised
from coursemine.quiz.stems.clue import TERM, pattern

_BRACKETS = re.compile(r"\s*[(（](?:[^()（）]|[(（][^()（）]*[)）])*[)）]")
_ALSO_CALLED = r"(?:[又也亦或简簡]|通常){1,3}[称稱叫名][^，]+"
_NO_NOUN = r"(?:sometimes|always|perhaps|less|as|thus|\w+ous) "
_DEFINITIONS = {
    "en": pattern(
        r"(?:in [\w ,-]+, )?(?:(?:an?|the) )?@"
        r"(?:,? (?:in [\w -]+?|(?:or|(?:also|sometimes|often) (?:known as|called)) [\w ,-]+?))?"
        r"(?<!which)(?<!that),? "
        r"(?:(?:is|are)(?: defined as)?|refers? to) "
        rf"(?!{_NO_NOUN})(?P<description>(?:an?|the|any|\w+(?:s|tion)) [^;@]{{20,220}}?)"
        r"(?:(?<! [a-z])(?<!approx)\.$|; |, (?:but|and is|and it) )"  # an initial ends nothing
    ),
    "zh": pattern(
        rf"(?:在[^，]+[中里裡上]，)?@(?:，?{_ALSO_CALLED}(?:，{_ALSO_CALLED})*)?，?\s?"
        r"(?>是指|指的是|是|指)，?(?P<description>(?=[^，]*的)[^；。@]{9,64})[；。，]"
    ),
}
_LOST_MARKUP = re.compile(r"[\[\]^{}|\\<>=]|\s[,.]")


class Lead(NamedTuple):
    """How the article on a concept opens. `credit` names the article, its address and licence."""

    text: str
    credit: str


def lead_definition(lead: str, names: Sequence[str], language: Language) -> str:
    """From "In physics, a plasma (Greek) is a gas that ...", "A gas that ...". Empty if none."""
    lead = _BRACKETS.sub("", lead.replace(TERM, ""))
    matcher = TermMatcher(language, ((name, None) for name in names))
    for start, end in language.sentences(lead)[:1]:
        sentence = lead[start:end]
        for first, last, _ in matcher.find(sentence)[:1]:
            found = _DEFINITIONS[language.code].match(sentence[:first] + TERM + sentence[last:])
            if found and not _LOST_MARKUP.search(found["description"]):
                return capitalised(found["description"]) + ("." if language.separator else "。")
    return ""
