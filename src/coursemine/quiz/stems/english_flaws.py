"""Signs that a piece of spoken English would not do as a written question."""

import re

from coursemine.language import WordClass, get_language
from coursemine.quiz.stems.clue import TERM, Flaw

_MOST_WORDS = 36

_DISFLUENT = re.compile(
    r"\b(?:uh|um|er|ah|oh|okay|ok|yeah|gonna|wanna|blah|inaudible|unintelligible|sorry|you know"
    r"|i mean|stuff|guys?|or whatever|like that|and so on|and so forth|et cetera|etc|somehow)\b"
    r"|(?<!\ba )(?<!\bthe )(?<!\bsome )(?<!\bany )(?<!\bwhat )\b(?:sort|kind) of\b"
    r"|\b(\w+(?: \w+){0,2}),? \1\b"  # "the the", "we make, we make"
    r"|\b(?:an?|the|of|to|and|or|is|are|that|for|with|in|by|some|can|well|like|say),"
    r"|\b(?:an?|the) (?:an?|the|of|to|and|is|we|you|it)\b|\bis (?:are|was)\b"
    r"|\b(?:an?|the|of|and|or|that|which|very|its|their|some|but|so|if|because|called|\w+'re)\.$"
    r"|, (?:well|right|so|say|it|it's|that's|they|they're|there's)\b"
    r"|--|\.\.|…|[\[\]?!;{}=<>*/\\]|\. ",
    re.IGNORECASE,
)
_POINTING = re.compile(
    r"\b(?:this|these|those(?! (?:that|which|who|whose|with|in|of)\b)|here|someplace|somewhere|that particular|original|such(?! (?:as|that))"
    r"|(?<!\bof )(?<!\band )above(?! \w)|below(?! \w)|the (?:other|latter|former|following|rest)"
    r"|the (?:two|three|four|first|second|third|last|next|previous)|another(?! \w*\.?$)|both"
    r"|again|also|too(?! \w)|as well|instead(?! of)|either\.|still|already|earlier|later|now|today"
    r"|i|i'm|i've|i'll|i'd|me|my|our|let|let's|he|he's|she|his|him|her|there(?!'s| is| are| exist)"
    r"|lectures?|videos?|chapters?|slides?|figures?|pages?|examples?|board|picture|course|section"
    r"|going to|\w+'ll|(?:we|you) (?:will|want|need|saw|had|did|were|just|\w+ed)|we've|we're|was|were"
    r"|so far|ones|the one|that one|that's|that way|last time|next time|discuss\w*|talk\w*)\b"
    r"|\b(?:of|in|on|to|for|with|by|from|at|do|about|call|like|as|\w+ing) that\b|\b(?:first|same) one\b|\bwhat that\b|^(?:then|that|one|or|which)\b",
    re.IGNORECASE,
)
# A lone letter or number belongs to a worked example.
_SYMBOL = re.compile(r"(?<![\w'-])(?:(?!a\b|^A\b)[A-Za-z]\d?|\d{1,3})(?![\w'+#%-])")
_LIST = re.compile(r"(?:, [^,]{1,25})+,? (?:and|or) ")
_LOOSE_COMMA = re.compile(r", (?!which|where|whose|so that|because|rather than|not )")
_FINITE = re.compile(
    r"\b(?:is|are|has|have|does|do|can|cannot|could|must|may|might|will|would|should)\b"
    r"(?<!to have)(?<!to do)(?! (?:have|do)\b)|\b(?:it|that|there|what)'s\b|'re\b|n't\b"
)
_SUBORDINATOR = re.compile(
    r"\b(?:that|which|who|whose|where|when|whenever|if|what|whatever|how|whether|because|until"
    r"|unless|since|while|although|as long as)\b|(?<=\w )(?<!and )(?<!but )(?:you|we)\b",
    re.IGNORECASE,
)
_PRONOUNS = frozenset("it it's its they they're them their itself".split())
# Praise and other words that would suit any term.
_EMPTY = frozenset(
    """
    important interesting useful good great nice simple easy hard difficult big main major key
    basic common general special particular certain different similar real whole little new
    powerful popular famous crucial fundamental typical natural true right wrong better best
    thing way idea problem issue question kind sort type part lot bit case point fact concept notion
    term word name approach method technique one two use used make get go say see know think look
    mean call called known give take come need want try work put
    """.split()
)
_PRAISE = re.compile(
    r"\b(?:important|interesting|useful|nice|great|easy|difficult|tricky|powerful|popular|famous"
    r"|crucial|wonderful|beautiful|weird|funny|good|bad|very|pretty|quite|maybe|perhaps|probably|fancy|nicer|fairly|so-called|main|just|lots? of)\b",
    re.IGNORECASE,
)


def find_flaw(text: str, *, is_sentence: bool) -> Flaw | None:
    """The first reason why `text`, a sentence or else a description, cannot be a stem."""
    words = text.split()
    unpaired = text.count('"') % 2 or text.count("(") != text.count(")")
    commas = text.count(",")
    if (
        len(words) > _MOST_WORDS
        or commas > 1 + len(words) // 8
        or unpaired
        or _DISFLUENT.search(text)
    ):
        return Flaw.RAMBLING
    if _clauses(text) > is_sentence or _LOOSE_COMMA.search(
        _LIST.sub("", text), 0 if not is_sentence else len(text) // 2
    ):
        return Flaw.RAMBLING
    if _POINTING.search(text) or _SYMBOL.search(text) or _has_loose_pronoun(text):
        return Flaw.DEPENDENT
    return Flaw.VAGUE if _PRAISE.search(text) else None


def telling_words(text: str) -> set[str]:
    """The keys of the words that could tell one term from another."""
    english = get_language("en")
    words = set(english.words(text)) - english.stop_words
    return set(map(english.unit_key, words)) - _EMPTY


def _clauses(text: str) -> int:
    """Roughly, how many main clauses there are. Speech glues on more than a stem can carry."""
    return len(_FINITE.findall(text)) - len(_SUBORDINATOR.findall(text))


def _has_loose_pronoun(text: str) -> bool:
    """Whether "it" or "they" comes before any noun that it could stand for."""
    english = get_language("en")
    tokens, tags = english.tag(text)
    for token, tag in zip(tokens.texts, tags, strict=True):
        if token.lower() in _PRONOUNS:
            return True
        if token == TERM or english.word_class(tag) >= WordClass.NAME:
            break
    return False
