"""Cut an English sentence down to what it says of a term."""

import re
from collections.abc import Iterator

from coursemine.language import get_language
from coursemine.quiz.distractors.grammar import capitalised
from coursemine.quiz.stems.clue import TERM, Clue, Context, Form, pattern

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
_HEDGE = pattern(
    r", (?:of course|by the way|in fact|if you will|if you like|so to speak|you know|I mean|again),"
    r"|(?<=\w) (?:basically|actually|essentially|really|literally|of course)(?= \w)"
    r"|(?:(?<=\bis)|(?<=\bare)|(?<='s)) (?:just|simply)(?= \w)"
    r"|, (?:right|okay|ok|of course|if you will|if you like|so to speak|you know)(?=[.?]$)"
)
_CLAUSE_START = pattern(r"(?:,? (?:and|but|so|because|while|whereas)|[;:]|--) ")
_CLAUSE_END = pattern(
    r", (?=(?:and|but|so|which|because|since|although|though|whereas|while|like|such as|as|for"
    r" example|for instance|meaning|denoted|written|that is|i\.e|e\.g|it|it's|that's)\b)|; |: | ?—"
)
_CONDITION = pattern(r"\b(?:if|when|suppose|case|example|here|says?|said)\b")
_ARTICLE = r"(?:(?:an?|the) )?"
_OFTEN = r"(?:(?:also|often|usually|sometimes|commonly|generally|typically|formally) )*"
_ALIAS = r"(?:,? or (?:simply )?[\w -]{2,30}?,| \([^()]{1,30}\))?"
_OWNER = r"(?: of (?:an?|the|that|your|this|those) [\w-]+(?: [\w-]+)?)?"
_IS = (
    rf"{_OFTEN}(?:(?P<naming>refers? to|means|denotes|(?:is|are) {_OFTEN}defined (?:as|to be)"
    r"|is (?:a|the) (?:\w+ )?(?:name|term|word) for)|is|are) (?P<description>.+)"
)
_CALLED = rf"{_OFTEN}(?:called|known as|referred to as|termed)"
_IS_CALLED = (
    rf"(?:(?:is|are) (?:what's |what is )?{_CALLED}|(?:is|are) what (?:we|people|\w+s) {_OFTEN}call"
    rf"|we {_OFTEN}call)"
)
_NAME = rf"{_ARTICLE}@{_OWNER}(?: \(.*\)|,? or [\w -]+)?"

_EXPLAINED = pattern(rf"{_ARTICLE}(?:term |word )?@{_OWNER}{_ALIAS} {_IS}")
_WHAT_IT_IS = pattern(rf"what {_ARTICLE}@ (?:is|are),? (?:is|are|it's) (?P<description>.+)")
_NAMED = pattern(rf"(?P<description>.+?),? {_IS_CALLED} {_NAME}")
_WE_CALL = pattern(rf"we {_OFTEN}call (?P<description>(?:an?|the) .+) (?:an?|the) @")
_THIS_IS_CALLED = pattern(
    rf"(?:(?:this|that|these)(?: \w+)? (?:is|are)|that's) (?:what's |what is )?{_CALLED} {_NAME}"
    rf"|we call (?:this|that|these)(?: \w+)? {_NAME}"
)
# These begin at the mention, whatever leads up to it.
_INTRODUCED = pattern(rf"(?:{_CALLED}|call) {_ARTICLE}$")
_STANDS_FREE = pattern(rf"(?:{_CALLED}|\b(?:call|an?|the|is|have|has|use|as|about)) $")
_RELATIVE = pattern(rf"@{_ALIAS},? which {_IS}")
_APPOSITION = pattern(r"@, (?P<description>(?:an?|the) [^,]+ (?:that|which|where|whose|of) [^,]+)")
_DOES = pattern(r"@, which (?P<predicate>.+)")
_SUBJECT = pattern(rf"(?:(?:an?|the|every|each) )?@{_ALIAS} {_OFTEN}(?P<predicate>.+)")

_NOUN_PHRASE = pattern(r"(?:an?|the|any|how|what|whatever|something|anything|when|where) ")
# "This set of vectors that ..." says itself which set it means.
_SELF_POINTING = pattern(r"^(?:this|these)(?= (?:[\w-]+ ){1,2}(?:of|that|which|where|by which) )")
_GENERAL = pattern(r"\b(?:an?|any|all|that|which|where|when|between)\b")
_RESTATED = pattern(r"(?:this|these) [\w -]+, (?P<description>(?:an?|the) [^,]+)")
_SETS_SCENE = pattern(r"(?:when|whenever|if|since|because|to|in|for|by|after|before|once) ")
_LOOSE_GAP = pattern(
    r"@,? (?:and|or)\b|\b(?:and|or|like|such as) (?:(?:an?|the) )?@|\b(?:might|could|would|seems?)\b"
    r"|\bnot\b.{0,30}@"
)
_SHORTEST_MEANING = 8  # words in the sentence that "This is called ..." points to
_OBJECT_TAGS = ("DT", "WRB", "WP", "PRP", "PRP$")
_PURPOSE = pattern(
    r"(?:is|are|can be) (?:\w+ly )?(?:used|designed|made|built|based|defined|composed|formed|measured"
    r"|computed|responsible|thought of as|regarded as|viewed as|all about|nothing (?:more than|but))\b"
    r"|(?:has|have) to do with|(?:has|have) (?:an?|two|three|four) |(?:can|must) (?!be|not)\w"
)
_IDLE_VERB = pattern(
    r"(?:is|are|ha|doe?|seem|sound|look|want|need|remain|end|show|come|goe?|get|say|think|turn|stand"
    r"|happen|appear|become|start|begin|work|mean|run|land|make sense|tend|follow|know)s?(?:n't)?\b"
)


def clues(context: Context) -> Iterator[Clue]:
    """Readings of the sentence around a mention, the fullest first."""
    sentence = _tidy(context.before + TERM + context.after)
    if not sentence.endswith("."):
        return
    place = sentence.index(TERM)
    ends = [m.start() for m in _CLAUSE_END.finditer(sentence, place + 1)] + [len(sentence) - 1]
    starts = [0]
    if not _CONDITION.search(sentence, 0, place):  # a clause after one holds only in that case
        starts += [found.end() for found in _CLAUSE_START.finditer(sentence, 0, place)]
    for end in reversed(ends):
        yield from _glosses(sentence[:place], sentence[place:end])
    for start in starts:
        for end in reversed(ends):
            clause = _without_lead_in(sentence[start:end])
            if TERM not in clause:
                continue
            if clue := _statement(clause, context.earlier if start == 0 else ""):
                yield clue
            elif (start, end) == (0, ends[-1]) and _states_a_fact(clause):
                yield Clue(Form.MENTION, _as_sentence(clause))


def _statement(clause: str, earlier: str) -> Clue | None:
    """Read a clause that names the term, says what it is, or has it as its subject."""
    if _THIS_IS_CALLED.fullmatch(clause):
        meaning = capitalised(_without_lead_in(_tidy(earlier)))
        whole = meaning.endswith(".") and len(meaning.split()) >= _SHORTEST_MEANING
        return Clue(Form.NAMING, f"{meaning} {_as_sentence(clause)}") if whole else None
    if found := _NAMED.fullmatch(clause) or _WE_CALL.fullmatch(clause):
        description = (_RESTATED.fullmatch(found["description"]) or found)["description"]
        description = _SELF_POINTING.sub("the", description)
        is_phrase = _is_noun_phrase(description, bare=True)
        return Clue(Form.NAMING, _as_sentence(description if is_phrase else clause))
    if clue := _description(_EXPLAINED.fullmatch(clause) or _WHAT_IT_IS.fullmatch(clause)):
        return clue
    if (found := _SUBJECT.fullmatch(clause)) and _says_what_it_does(found["predicate"]):
        return Clue(Form.SUBJECT, _as_sentence(clause))
    return None


def _states_a_fact(sentence: str) -> bool:
    """Not an order, a fragment or a guess, nor a list in which any term could stand."""
    main = sentence.partition(", ")[2] if _SETS_SCENE.match(sentence) else sentence
    tags = get_language("en").tag(main.replace(TERM, "term"))[1]
    has_subject = bool(tags) and tags[0].startswith(("DT", "NN", "JJ", "PRP", "VBG"))
    has_verb = any(tag in ("VBZ", "VBP", "VB", "MD", "NNS") for tag in tags[1:])
    narrates = main is sentence and main.lower().startswith(("we ", "you "))
    return has_subject and has_verb and not narrates and not _LOOSE_GAP.search(sentence)


def _glosses(before: str, rest: str) -> Iterator[Clue]:
    """Read an aside on the term: "... called an agenda, which is a thing that organises time"."""
    introduced = _INTRODUCED.search(before[-40:])
    if introduced or _STANDS_FREE.search(before[-40:]):
        if clue := _description(_RELATIVE.fullmatch(rest) or _APPOSITION.fullmatch(rest)):
            yield clue._replace(form=Form.NAMING) if introduced else clue
        elif (
            introduced
            and (found := _DOES.fullmatch(rest))
            and _says_what_it_does(found["predicate"])
        ):
            article = re.search(rf"\b{_ARTICLE}$", before)
            subject = f"{article[0] if article else ''}{TERM}"
            yield Clue(Form.SUBJECT, _as_sentence(f"{subject} {found['predicate']}"))


def _description(found: re.Match[str] | None) -> Clue | None:
    if not found:
        return None
    naming, description = found.groupdict().get("naming"), found["description"]
    # "The outer machine is the execution of the inner one" is about one machine, on the board.
    if found[0].lower().startswith(f"the {TERM}") and not (naming or _GENERAL.search(description)):
        return None
    if naming or _is_noun_phrase(description, bare=False):
        form = Form.NAMING if naming else Form.COPULA
        return Clue(form, _as_sentence(description.removeprefix("that ")))
    return None


def _is_noun_phrase(text: str, *, bare: bool) -> bool:
    """Without an article it takes a plural noun, or any noun where `bare` allows that."""
    if _NOUN_PHRASE.match(text):
        return not (bare and text.lower().startswith(("when ", "where ")))
    tags = [tag for tag in get_language("en").tag(text)[1][:4] if tag != "JJ"]
    return bool(tags) and (tags[0] == "NNS" or (bare and tags[0] in ("NN", "VBG", "VBN")))


def _says_what_it_does(predicate: str) -> bool:
    if _PURPOSE.match(predicate):
        return True
    # The tagger knows "measures" only as a noun. A verb is what an object follows.
    verb, following, *_ = *get_language("en").tag(predicate)[1], "", ""
    is_verb = verb in ("VB", "VBP", "VBZ") or (verb == "NNS" and following in _OBJECT_TAGS)
    return is_verb and not _IDLE_VERB.match(predicate)


def _tidy(sentence: str) -> str:
    sentence = _HEDGE.sub("", " ".join(sentence.split()).replace("’", "'"))
    return re.sub(f'["“]{TERM}([.,]?)["”]', rf"{TERM}\1", sentence)


def _without_lead_in(clause: str) -> str:
    return clause[found.end() :] if (found := _LEAD_IN.match(clause)) else clause


def _as_sentence(text: str) -> str:
    return f"{capitalised(text)}."
