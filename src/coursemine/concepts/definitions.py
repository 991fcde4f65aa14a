"""Recognise the ways in which teachers define a term."""

from enum import IntEnum

import numpy as np

from coursemine.concepts.context import is_modifier
from coursemine.concepts.occurrences import Occurrences
from coursemine.concepts.roles import roles, token_roles
from coursemine.concepts.transcript import Flags, Ints, Transcript

_LONGEST_ASIDE = 8  # tokens in brackets between a term and its verb


class Wording(IntEnum):
    NONE = 0
    NAMED = 1  # "... is called a stack": the meaning comes first
    EXPLAINED = 2  # "A stack is a ..."
    GLOSSED = 3  # "a stack, a list that ...": only in edited text


def defining_wordings(transcript: Transcript, found: Occurrences) -> Ints:
    """The `Wording` of each occurrence."""
    before, after = token_roles(transcript)
    chinese = not transcript.language.separator

    def is_before(places: Ints, *names: str) -> Flags:
        return np.isin(before.take(places, mode="clip"), roles(*names))

    def is_after(places: Ints, *names: str) -> Flags:
        return np.isin(after.take(places, mode="clip"), roles(*names))

    lead = found.first - 1
    lead = lead - is_before(lead, "QUOTE")
    lead = lead - is_before(lead, "A", "THE")
    tail = found.last + 1
    tail = tail + is_after(tail, "QUOTE")
    whole = ~is_modifier(transcript)[tail] & ~is_after(tail, "OF")
    verb = _past_brackets(after, tail)
    verb = verb + is_after(verb, "ALSO")
    complement = verb + 1 + is_after(verb + 1, "ALSO", "FUNCTION", "ADVERB")

    called_earlier = np.any([is_before(lead - step, "CALL") for step in range(4)], axis=0)
    named = is_before(lead, "CALLED") | (called_earlier & ~is_before(lead, "OF", "IN", "WITH"))
    named |= is_before(lead, "AS") & (
        is_before(lead - 1, "KNOWN", "DEFINE") | is_before(lead - 2, "KNOWN")
    )
    announced = is_before(lead, "DEFINE", "TERM") | (
        is_before(lead, "OF") & is_before(lead - 1, "DEFINE")
    )
    subject = is_before(lead, "END", "COMMA", "SO", "AND", "THAT", "DASH", "FUNCTION", "CALLED")
    # In Chinese, 的 before a term makes it someone's: "its degree is 3" defines nothing.
    subject &= ~(chinese & is_before(found.first - 1, "THE")) | named
    equated = is_after(verb, "IS", "ARE") & (
        is_after(complement, "A", "THE", "DEFINE", "KIND", "MEANS", "IF", "WHAT", "SOME")
        | (is_after(verb, "ARE") & is_after(complement, "NOUN", "ADJECTIVE", "NAME"))
        | (chinese & transcript.is_content.take(complement, mode="clip"))
    )
    explained = (subject | announced) & (equated | is_after(verb, "MEANS", "INVOLVES", "DEFINE"))
    explained |= announced & is_after(verb, "AS", "TO", "IS")
    glossed = is_after(verb, "COMMA", "DASH", "OPEN") & is_after(
        verb + 1, "A", "THE", "WHICH", "OR"
    )
    glossed |= is_before(lead, "OR") & is_before(lead - 1, "COMMA", "OPEN") & whole
    return np.select(
        [explained, named & (whole | is_after(tail, "OF")), glossed & (not chinese)],
        [Wording.EXPLAINED, Wording.NAMED, Wording.GLOSSED],
        Wording.NONE,
    )


def _past_brackets(after: Ints, places: Ints) -> Ints:
    """Skip a short aside, such as "(BST)", that opens at one of these places."""
    closes = np.append(np.flatnonzero(np.isin(after, roles("CLOSE"))), 2**40)
    close = closes[np.searchsorted(closes, places)]
    skipped = np.isin(after[places], roles("OPEN")) & (close - places <= _LONGEST_ASIDE)
    return np.where(skipped, close + 1, places)
