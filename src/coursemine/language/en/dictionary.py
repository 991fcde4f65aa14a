"""English dictionaries: their headings, prompts and noun phrases."""

import re

from coursemine.language.en.text import LANGUAGE
from coursemine.language.rules.dictionary import DictionaryRules, Headings, tagged_as

_PHRASE = r"(?:@(?:NN|JJ|VB|FW)[A-Z]*)*@(?:NN[A-Z]*|VBG|FW)"


def _content_words(name: str) -> list[str]:
    words = re.findall(r"[^\W_]+", name)
    return [word for word in words if word.lower() not in LANGUAGE.stop_words]


RULES = DictionaryRules(
    headings=Headings(
        term=r"(?:key ?)?(?:term|concept|word|name)s?",
        discipline=r"(?:discipline|field|subject|domain|topic|area)(?:s|\(s\))?|categor(?:y|ies)",
        number=r"id|no\.?|#|index",
        other=r"(?:definition|description|note|remark)s?",
    ),
    templates={
        "including": "Y including X.",
        "especially": "Y, especially X.",
        "concept-of": "X, a concept of Y.",
        "such-as": "Y such as X.",
        "like": "like Y, X.",
        "and-other": "X and other Y.",
        "known-as": "X which is known as Y.",
        "or-other": "X or other Y.",
        "belongs-to": "X belongs to Y.",
        "term-in": "X is a term used in Y.",
        "in-field": "In the field of Y, X is",
    },
    name_pieces=_content_words,
    # One preposition is allowed: "law of large numbers".
    are_noun_phrases=tagged_as(rf"{_PHRASE}(?:@IN(?:@DT)?{_PHRASE})?", LANGUAGE.xpos),
    characters_per_word=6.0,
    word_weight=1.0,
    words=str.split,
    ngram_weights={4: 0.5, 6: 0.5},
    meaning_weight=2,
)
