"""Common and short words stand for the function words. Every other word may be a noun."""

import re
import unicodedata
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

import langcodes

from coursemine.errors import CoursemineError
from coursemine.language import DEFAULT_LANGUAGE, LANGUAGES, get_language
from coursemine.language.base import Language, Tokens, split_tokens
from coursemine.language.memo import remembering
from coursemine.language.other.terms import term_rules
from coursemine.language.tags import Tag
from coursemine.language.word_lists import package_file, zipf_frequencies

_UNSPACED_SCRIPTS = ("Hans", "Hant", "Jpan", "Thai", "Laoo", "Khmr", "Mymr", "Tibt")
_STOP_ZIPF, _SHORT_STOP_ZIPF, _SHORT = 5.6, 4.5, 3
# `\w` leaves out the vowel signs of Indic scripts and the points of Arabic and Hebrew.
_MARKS = "".join(c for c in map(chr, range(0x300, 0x1B00)) if unicodedata.category(c)[0] == "M")
_LETTERS = rf"[^\W_][\w{_MARKS}\u200c\u200d]*"
_WORD = re.compile(rf"[^\W\d_]{{1,5}}['’](?=\w\w\w)|{_LETTERS}(?:[-'’]{_LETTERS})*")
_TOKEN = re.compile(rf"({_WORD.pattern}|\S|\n)")
_UNIVERSAL = {".": Tag("PUNCT"), "9": Tag("NUM"), "F": Tag("X"), "N": Tag("NOUN")}


class OtherLanguage(Language):
    separator = " "
    longest_sentence = 480
    universal_tags = _UNIVERSAL
    has_grammar = False

    def __init__(self, code: str) -> None:
        _check(code)
        self.code, self.name = code, f"the language '{code}'"
        self.stop_words = frozenset(
            spelling
            for word, zipf in self._frequencies.items()
            if zipf > (_SHORT_STOP_ZIPF if len(word) <= _SHORT else _STOP_ZIPF)
            for spelling in (word, f"{word}'")
        )

    def units(self, text: str) -> Tokens:
        return split_tokens(_TOKEN, text)

    def xpos(self, text: str) -> tuple[Tokens, list[str]]:
        tokens = self.units(text)
        return tokens, list(map(remembering(self._class_of), tokens.texts))

    def words(self, text: str) -> list[str]:
        return _WORD.findall(self._lemma(text))

    def normal_form(self, term: str) -> str:
        return " ".join(map(self.lemma, _TOKEN.findall(" ".join(term.split()))))

    def zipf(self, word: str) -> float:
        if self._frequencies:
            return super().zipf(word.casefold())
        return max(7 - len(word) / 2, 2.5)  # Zipf's law of abbreviation

    def rules(self, topic: str) -> Any:
        """The default language's, whose cue words will hardly ever be met."""
        rules = get_language(DEFAULT_LANGUAGE).rules(topic)
        if topic == "terms":
            return term_rules(self, rules)
        if topic == "definition_prompts":
            return replace(rules, system=f"{rules.system} Reply in the excerpt's own language.")
        if topic == "dictionary":
            return replace(rules, meaning_weight=1)  # the multilingual encoder knows fewer terms
        if topic == "encoders":
            from coursemine.language.rules.encoders import MULTILINGUAL

            return MULTILINGUAL
        return rules

    def _lemma(self, unit: str) -> str:
        return unicodedata.normalize("NFKC", unit.lower().replace("’", "'").replace("i̇", "i"))

    def _class_of(self, token: str) -> str:
        if not token[0].isalnum():
            return "."
        if token[0].isdigit():
            return "9"
        is_short = not self._frequencies and len(token) <= _SHORT and not token.isupper()
        return "F" if is_short or token[-1] in "'’" or self.lemma(token) in self.stop_words else "N"

    @cached_property
    def _frequencies(self) -> dict[str, float]:
        closest = langcodes.closest_supported_match(self.code, other_languages(), max_distance=10)
        return zipf_frequencies(closest, "small") if closest else {}


@cache
def other_languages() -> list[str]:
    """The codes of those that have word frequencies."""
    files = package_file("wordfreq", "data").glob("small_*")
    codes = {file.name.partition(".")[0].removeprefix("small_") for file in files}
    return sorted(filter(_is_spaced, codes - set(LANGUAGES)))


def _is_spaced(code: str) -> bool:
    return langcodes.Language.get(code).maximize().script not in _UNSPACED_SCRIPTS


def _check(code: str) -> None:
    choices = f"Choose {', '.join(LANGUAGES)}, or the ISO 639 code of another, such as it or nl."
    if not (re.fullmatch(r"[A-Za-z][\w-]{1,11}", code) and langcodes.tag_is_valid(code)):
        raise CoursemineError(f"The language '{code}' is not supported. {choices}")
    known = langcodes.Language.get(code)
    if known.language in LANGUAGES:
        raise CoursemineError(f"The language '{code}' is not supported. Give {known.language}.")
    if not known.language or not _is_spaced(code):
        raise CoursemineError(
            f"The language '{code}' is not supported, since it is not written with spaces."
        )
