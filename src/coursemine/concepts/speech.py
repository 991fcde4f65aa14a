"""Correct the ranker for talk.

The ranker learned from textbooks, where whatever "is called" something is a key term. A lecturer
also names variables, anecdotes and asides, and a recogniser adds words of its own. So the more a
course sounds like talk, the more a term must earn its place by use and by being special.
"""

import numpy as np

from coursemine.concepts.occurrences import Occurrences
from coursemine.concepts.roles import plays, token_roles
from coursemine.concepts.transcript import Floats, Transcript
from coursemine.language import WordClass

_WRITTEN_PRONOUN_SHARE, _SPOKEN_PRONOUN_SHARE = 0.015, 0.035  # of "I", "we" and "you"
_SCRIPTED = 0.6  # subtitles are talk, even when it is read from a script
_RARE_ZIPF = 2.3  # rarer words are no more special, and are often misheard
_WELL_USED = 40  # more mentions than this add nothing


def spokenness(transcript: Transcript) -> float:
    """From 0 for edited prose to 1 for talk."""
    pronouns = plays(token_roles(transcript)[0], "WE").sum()
    share = pronouns / max(transcript.is_word.sum(), 1)
    least = _SCRIPTED if any(lecture.cues for lecture in transcript.course.lectures) else 0
    return float(np.interp(share, (_WRITTEN_PRONOUN_SHARE, _SPOKEN_PRONOUN_SHARE), (least, 1)))


def speech_correction(transcript: Transcript, found: Occurrences) -> Floats:
    """Logits to add to each term's. The weights are set by hand: no talk has labels."""
    language = transcript.language
    size = transcript.is_word.sum()
    # A Chinese course always needs it, since its ranker never saw Chinese.
    strength = spokenness(transcript) if language.separator else 1
    general = np.maximum(transcript.zipf, _RARE_ZIPF)
    here = np.log10(np.bincount(transcript.key)[transcript.key] / max(size, 20_000)) + 9
    keyness = here - general
    first, last = found.typical_span
    special = np.clip(np.maximum(keyness[first], keyness[last]), 0.5, 2.6) - 2
    use = np.log(np.minimum(found.counts, _WELL_USED) / np.clip(size / 5000, 3, 12))

    letter = transcript.of_keys(lambda key: len(key) == 1 and key.isascii())
    vague = plays(token_roles(transcript)[0], "KIND", "TERM")
    loose = vague[first] & ~transcript.is_content[first + 1]  # "kind of ..."
    verb = np.isin(transcript.word_class[last], (WordClass.VERB, WordClass.ADVERB))
    if language.separator:
        odd = letter[last] | (letter[first] & ~transcript.of_forms(str.isupper)[first]) | verb
    else:
        # Lower-case Latin in a Chinese course is mostly code, or an English gloss.
        odd = transcript.of_forms(lambda form: form.isascii() and not form.isupper())[last]
        odd |= letter[last]
    odd |= found.mean(transcript.word_class[found.first - 1] == WordClass.NUMBER) > 0.6  # a unit
    correction: Floats = strength * (0.55 * use + 0.9 * special - 1.5 * (odd | loose))
    return correction
