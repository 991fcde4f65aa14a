"""Take out of spoken English the words that a writer would not have put in."""

import re

from coursemine.quiz.stems.clue import TERM, pattern

_LEAD_IN = pattern(
    r"(?:(?:and|so|now|but|well|okay|ok|right|all right|alright|yeah|also|again|anyway|basically"
    r"|actually|however|therefore|thus|finally|of course|in fact|indeed|in general|generally"
    r"|in other words|in short|i mean|by the way|technically|intuitively|similarly|in contrast"
    r"|on the other hand|by definition|for example|for instance|after all|as a result|in any case"
    r"|in particular|as you (?:know|can see)),? "
    r"|(?:first|second|third|next|then|remember|that is|you see|see|you know|\w+ly(?: speaking)?), "
    r"|(?:remember|recall|notice|note|keep in mind|(?:we|you) (?:can |will )?(?:say|see|know)"
    r"|it turns out|(?:this|that|it) means|the (?:\w+ )?(?:idea|point|takeaway) is) that,? )+"
)
_ASIDES = "of course|by the way|in fact|if you will|if you like|so to speak|you know|I mean"
_FILLER = pattern(
    rf", (?:{_ASIDES}|again|then|remember|uh|um|for example|for instance|in general),"
    rf"|, (?:{_ASIDES}|right|okay|ok|in this case|for example|for instance)(?=\.$)"
    r"|(?<=[\w@]) (?:basically|actually|essentially|really|literally|of course|also|uh|um)(?= \w)"
    r"|(?:(?<=\bis)|(?<=\bare)|(?<='s)|(?<=\bwhich)) (?:just|simply|sort of|kind of)(?= \w)"
)
_STUTTER = pattern(r"\b(an?|the|of|to|in|and|for|with|we|you)(?:,? \1\b)+")
_TAG_QUESTION = pattern(r", (?:right|okay|ok)\?$")
_STRAY_CAPITAL = re.compile(r"(?<=[a-z] )(?:The|With|In|Of|To|And|For|That|By|From|On)(?= [a-z])")
_QUOTED = pattern('["“]@([.,]?)["”]')


def tidy(sentence: str) -> str:
    sentence = _TAG_QUESTION.sub(".", " ".join(sentence.split()).replace("’", "'"))
    sentence = _STRAY_CAPITAL.sub(lambda word: word[0].lower(), _FILLER.sub("", sentence))
    return _QUOTED.sub(rf"{TERM}\1", _STUTTER.sub(r"\1", sentence))


def without_lead_in(clause: str) -> str:
    return clause[found.end() :] if (found := _LEAD_IN.match(clause)) else clause
