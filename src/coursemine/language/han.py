"""Chinese characters: finding them, and folding their variants."""

import re
import unicodedata
from functools import cache
from typing import Any

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"  # for a character class

_CHARACTER = re.compile(f"[{HAN}]")


def has_han(text: str) -> bool:
    return not text.isascii() and _CHARACTER.search(text) is not None


def count_han(text: str) -> int:
    return 0 if text.isascii() else len(_CHARACTER.findall(text))


def fold(text: str) -> str:
    """Simplified characters and half-width Latin, one for one, so offsets stay true."""
    return text.translate(_FOLDED)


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
