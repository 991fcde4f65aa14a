"""The mined labels: which terms `extract` gives mentions, beyond the key tier."""

import pytest

from coursemine.course.model import Mention
from coursemine.dictionary.model import Dictionary

ENGLISH = """
The isotope decays. We measure an isotope with a mass spectrometer, and the isotope's age follows.
A mass spectrometer is big. We asked Pemberton about the mass spectrometer, and Pemberton agreed.
Here is a new isotope. Each new isotope has a daughter. The two isotopes are in the same house.
The mass spectrometer is in the house, and the daughter of the isotope stays in the crystal.
"""


@pytest.fixture
def mentioned(glossary_of):
    def find(text, language="en", **options):
        glossary = glossary_of(text, language=language, top=1, **options)
        return [text[mention.start : mention.end] for mention in glossary.mentions]

    return find


def test_subject_words_and_phrases_are_terms_but_names_and_loose_phrases_are_not(mentioned):
    found = mentioned(ENGLISH)
    assert found.count("mass spectrometer") == 4
    assert found.count("isotope") == 6
    assert not {"Pemberton", "new isotope", "two isotopes", "house", "isotope's"} & set(found)


def test_a_short_dictionary_makes_an_everyday_word_a_term(mentioned):
    dictionary = Dictionary.from_listed({"daughter": ["physics"]})
    assert "daughter" not in mentioned(ENGLISH)
    assert mentioned(ENGLISH, dictionary=dictionary).count("daughter") == 2


def test_a_tagger_alone_cannot_make_a_name_a_term(mentioned):
    starts = [ENGLISH.index("Pemberton"), ENGLISH.rindex("Pemberton")]
    tagged = [Mention("l1", start, start + 9, "Pemberton", None) for start in starts]
    assert "Pemberton" not in mentioned(ENGLISH, tagged=tagged)


def test_a_common_chinese_word_is_not_mentioned_by_a_compound(mentioned):
    text = "所谓教育，就是培养人。教育是大事，我们要谈的是教育的目的和教育经费。"
    assert mentioned(text, "zh", dictionary=Dictionary.from_listed({"教育": []})).count("教育") == 3
