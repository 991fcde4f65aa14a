"""Whether a clue is fit to be asked about its concept, in either language."""

import re

from coursemine.concepts.model import Concept, Glossary
from coursemine.language import WordClass, get_language
from coursemine.language.matching import TermMatcher
from coursemine.quiz.distractors.wrongness import same_root
from coursemine.quiz.stems import chinese_flaws, english_flaws
from coursemine.quiz.stems.clue import TERM, Clue, Flaw, Form

_FLAWS = {"en": english_flaws, "zh": chinese_flaws}
_FEWEST_TELLING_WORDS = {Form.MENTION: 4, Form.SUBJECT: 3, Form.COPULA: 3, Form.NAMING: 3}
_EVERYDAY_ZIPF = 4.0
_SYMBOL = re.compile(r"(?:^|\s)[A-Za-z]\d?$|^[a-z]{2}$")  # "matrix A" is one matrix
_NAMING_SENTENCE = re.compile(rf"(?<=\.) (?:This|That|These|We call)\b[^.]*{TERM}[^.]*\.$")


class Fitness:
    def __init__(self, glossary: Glossary) -> None:
        self._language = get_language(glossary.course.language)
        self._rules = _FLAWS[self._language.code]
        self._concepts = TermMatcher(
            self._language,
            ((name, c) for c in glossary.tier("key", "term") for name in (c.name, *c.aliases)),
        )

    def suits(self, concept: Concept, form: Form) -> bool:
        """The less a sentence is about a term, the more surely that must be a technical one."""
        words = self._language.words(concept.name) or [concept.name]
        technical = len(words) > 1 or self._language.zipf(concept.name.lower()) < _EVERYDAY_ZIPF
        if {words[0], words[-1]} & self._language.stop_words or _SYMBOL.search(concept.name):
            return False
        if concept.tier == "key":
            return form > Form.MENTION or technical
        return form == Form.NAMING or (form > Form.MENTION and technical)

    def find_flaw(self, concept: Concept, clue: Clue, written: str) -> Flaw | None:
        """`written` is the mention that the clue was found at."""
        text = _NAMING_SENTENCE.sub("", clue.text)  # its "this" points at the sentence before
        if flaw := self._rules.find_flaw(text, is_sentence=clue.is_gap):
            return flaw
        if len(self._rules.telling_words(text)) < _FEWEST_TELLING_WORDS[clue.form]:
            return Flaw.VAGUE
        if clue.is_gap and self._is_part_of_phrase(clue.text, written):
            return Flaw.VAGUE
        named = (self._concepts.values[match.key] for match in self._concepts.find_all(clue.text))
        if concept in named or self.overlap(concept.name, clue.text) == 1:
            return Flaw.GIVEAWAY
        return None

    def overlap(self, term: str, text: str) -> float:
        """The share of a term's words that `text` has too, in some form."""
        language = self._language
        words = [w for w in language.words(term.replace("-", " ")) if w not in language.stop_words]
        if not language.separator:
            shared = [word in language.key(text) for word in words]
        else:
            others = [language.unit_key(word) for word in language.words(text.replace("-", " "))]
            keys = map(language.unit_key, words)
            shared = [any(k == o or same_root(k, o) for o in others) for k in keys]
        return sum(shared) / max(len(shared), 1)

    def _is_part_of_phrase(self, sentence: str, written: str) -> bool:
        """A gap in "test _____" or "_____ structure" asks for an idiom, not for a concept."""
        before, _, after = sentence.partition(TERM)
        tags = self._language.tag(before)[1][-1:] + self._language.tag(after)[1][:1]
        classes = [self._language.word_class(tag) for tag in tags if tag != "NNS"]
        return any(found in (WordClass.NOUN, WordClass.NAME) for found in classes)
