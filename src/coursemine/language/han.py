"""Chinese characters: finding them, and folding their variants."""

import re
import unicodedata
from functools import cache
from typing import Any

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"  # for a character class

_CHARACTER = re.compile(f"[{HAN}]")
_STRAY_SHARE = 0.02


def has_han(text: str) -> bool:
    return not text.isascii() and _CHARACTER.search(text) is not None


def count_han(text: str) -> int:
    return 0 if text.isascii() else len(_CHARACTER.findall(text))


def fold(text: str) -> str:
    """Simplified characters and half-width Latin, one for one, so offsets stay true."""
    return text.translate(_FOLDED)


def in_script_of(model: str, text: str) -> str:
    """`text` in simplified characters if `model` is. Simplifying cannot be undone safely."""
    traditional = sum(fold(character) != character for character in _CHARACTER.findall(model))
    if traditional > _STRAY_SHARE * len(model):
        return text
    return _CHARACTER.sub(lambda found: fold(found[0]), text)


class _FoldedCharacters(dict[int, str]):
    def __missing__(self, code: int) -> str:
        character = chr(code)
        folded = unicodedata.normalize("NFKC", character)
        if has_han(folded[0]):
            folded = _simplifier().convert(folded)
        self[code] = folded if len(folded) == 1 and not folded.isspace() else character
        return self[code]


_FOLDED = _FoldedCharacters()


@cache
def _simplifier() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")
