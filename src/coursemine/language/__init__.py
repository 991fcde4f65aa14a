"""English and Chinese behind one interface: sentences, tokens, tags and term keys."""

from functools import cache

from coursemine.errors import CoursemineError
from coursemine.language.base import Language, Tokens, WordClass
from coursemine.language.sentences import Span

__all__ = ["Language", "Span", "Tokens", "WordClass", "get_language"]


@cache
def get_language(code: str) -> Language:
    """The shared instance for "en" or "zh". Its word lists load on first use."""
    if code == "en":
        from coursemine.language.english import English

        return English()
    if code == "zh":
        from coursemine.language.chinese import Chinese

        return Chinese()
    raise CoursemineError(f"The language '{code}' is not supported. Choose en or zh.")
