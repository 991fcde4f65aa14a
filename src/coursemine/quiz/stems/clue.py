"""What a language's rules make of one mention of a term."""

import re
from enum import IntEnum, StrEnum
from typing import NamedTuple

TERM = "\ufff9"  # stands for the mention while a sentence is taken apart


class Flaw(StrEnum):
    """Why a question is withheld, in the order in which a question would meet each."""

    UNEXPLAINED = "no sentence explains the term"
    RAMBLING = "the sentence rambles or breaks off"
    DEPENDENT = "the sentence does not stand alone"
    VAGUE = "the sentence says too little"
    GIVEAWAY = "the sentence gives the answer away"
    AMBIGUOUS = "other terms would fit too"
    LONELY = "too few good distractors"


class Form(IntEnum):
    """How surely a sentence is about what the term means."""

    MENTION = 0  # "Magma rises through the crust", asked of "crust"
    SUBJECT = 1  # the same, asked of "magma"
    COPULA = 2  # "Magma is the molten rock under the ground"
    NAMING = 3  # "Molten rock is called magma", "Magma means molten rock"
    WRITTEN = 4  # a person typed it into the glossary


class Context(NamedTuple):
    """A mention's sentence in two parts, and the sentences on either side of that."""

    earlier: str
    before: str
    after: str
    later: str


class Clue(NamedTuple):
    """What a term is said to be, or else a sentence with `TERM` in the place of the mention."""

    form: Form
    text: str

    @property
    def is_gap(self) -> bool:
        return TERM in self.text


def pattern(text: str) -> re.Pattern[str]:
    """A regular expression that ignores case, with @ for the term."""
    return re.compile(text.replace("@", TERM), re.IGNORECASE)
