"""Where a concept is taught, and the words that define it."""

import pytest

OTHER_TALK = "We sorted the list by hand. Then we counted the swaps. "


def concept(glossary, name):
    return next(concept for concept in glossary.concepts if concept.name == name)


@pytest.mark.parametrize(
    "definition",
    [
        "A heap is a tree whose smallest key sits at the root.",
        "A tree whose smallest key sits at the root is called a heap.",
        "A tree whose smallest key sits at the root is known as a heap.",
        "This tree keeps its smallest key at the root. We call it a heap.",
    ],
)
def test_a_concept_is_taught_where_it_is_defined(glossary_of, definition):
    glossary = glossary_of(
        f"{OTHER_TALK}Later we will need a heap.",
        f"{OTHER_TALK}{definition} We fill the heap. Then we empty the heap.",
    )
    heap = concept(glossary, "heap")
    assert (heap.lecture, heap.definition) == ("l2", definition)
    assert glossary.course.lectures[1].text[heap.offset :].startswith("heap")


@pytest.mark.parametrize(
    "definition",
    ["只能在一端插入和删除元素的线性表叫做堆栈。", "堆栈是指只能在一端插入和删除元素的线性表。"],
)
def test_chinese_definitions(glossary_of, definition):
    glossary = glossary_of(f"我们先排序。{definition}我们清空这个堆栈。", language="zh")
    assert concept(glossary, "堆栈").definition == definition


def test_speech_without_punctuation_is_quoted_by_the_clause(glossary_of):
    meaning = (
        "so a heap is a tree whose smallest key sits at the root "
        "of two smaller trees of the very same kind"
    )
    before, after = "we sort the list and we count the swaps ", "we fill the heap and we empty it "
    text = f"{before * 15}{meaning} okay {after * 15}"
    assert concept(glossary_of(text), "heap").definition == meaning


@pytest.mark.parametrize(
    "sentence",
    [
        "We fill the heap with random integer keys.",
        "So a heap is a tree with ordered integer keys, right?",
        "Well, there is a thing called a heap.",
        "In the next lecture we meet a fast ordered tree called a heap.",
    ],
)
def test_no_definition_is_better_than_a_poor_one(glossary_of, sentence):
    assert concept(glossary_of(f"{sentence} We empty the heap."), "heap").definition == ""
