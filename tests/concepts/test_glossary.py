"""What holds for any glossary."""

from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursemine.concepts.glossary import find_concepts
from coursemine.course.read import read_course
from coursemine.language import get_language

PIECES = """
    a the of is called heap Heap heaps tree B+ C++ k-means BST ( ) , . ? 's 12
    树 矩阵 矩陣 叫做 的 。 是 😀 é İ ﬁ
""".split()
TEXTS = st.lists(st.sampled_from([*PIECES, " ", " ", " ", " ", "\n", "\n\n"]), max_size=60).map(
    "".join
)


def check(glossary):
    language = get_language(glossary.course.language)
    texts = {lecture.id: lecture.text for lecture in glossary.course.lectures}
    listed = {concept.name: concept for concept in glossary.tier("key", "term")}
    for mention in glossary.mentions:
        concept = listed[mention.concept]
        words = texts[mention.lecture][mention.start : mention.end]
        names = {language.key(name) for name in (concept.name, *concept.aliases)}
        assert names & {language.key(words), language.key(words.lower())}
    for before, after in pairwise(glossary.mentions):
        assert before.lecture != after.lecture or before.end <= after.start
    assert Counter(m.concept for m in glossary.mentions) == {
        n: c.mentions for n, c in listed.items()
    }
    assert len({concept.name for concept in glossary.concepts}) == len(glossary.concepts)
    for concept in glossary.concepts:
        assert concept.definition in " ".join(texts[concept.lecture].split())
        assert 0 <= concept.score <= 1


@given(st.lists(TEXTS, min_size=1, max_size=3), st.sampled_from(["en", "zh"]))
def test_any_text_gives_a_consistent_glossary(glossary_of, texts, language):
    check(glossary_of(*texts, language=language, top=None))


def test_the_example_is_consistent_and_timed(example):
    check(example)
    lectures = {lecture.id: lecture for lecture in example.course.lectures}
    assert all(m.seconds == lectures[m.lecture].seconds_at(m.start) for m in example.mentions)
    assert all(concept.seconds > 0 for concept in example.tier("key")[:10])


def test_the_example_leads_with_defined_concepts(example):
    expected = {"en": {"mantle", "lithosphere", "subduction"}, "zh": {"地幔", "地壳", "俯冲"}}
    first = example.concepts[:20]
    assert expected[example.course.language] <= {concept.name for concept in first}
    assert sum(bool(concept.definition) for concept in first) >= 18


def test_top_sets_the_size_of_the_key_tier(example):
    assert len(find_concepts(example.course, top=7).tier("key")) == 7


@pytest.mark.parametrize(
    ("course", "expected"),
    [
        ("3b1b-linear-algebra", {"eigenvector", "determinant", "null space"}),
        ("coursera-text-retrieval", {"inverted index", "vector space model"}),
    ],
)
def test_real_courses(shared_data, course, expected):
    glossary = find_concepts(read_course(shared_data / "subtitles" / course))
    check(glossary)
    assert expected <= {concept.name for concept in glossary.concepts[:30]}
