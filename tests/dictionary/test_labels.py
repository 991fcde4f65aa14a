import json
import logging
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursemine.course.model import Course, Cue, Lecture
from coursemine.course.store import load_lectures, load_mentions
from coursemine.dictionary.conll import write_conll
from coursemine.dictionary.disciplines import course_disciplines
from coursemine.dictionary.labels import distant_labels
from coursemine.dictionary.model import Dictionary, spellings
from coursemine.errors import CoursemineError
from coursemine.language import get_language
from coursemine.pipeline.label import LABELS

ENGLISH = Dictionary.from_listed(
    {
        "Hash table": ["computing"],
        "table": ["furniture"],
        "hash table lamp": ["furniture"],
        "sort": ["computing"],
        "law of large numbers": ["mathematics", "computing"],
        "C": ["computing"],
        "gadget": [],
    }
)
CHINESE = Dictionary.from_listed(
    {
        "B[淋巴]细胞": ["医学"],
        "B+树": ["计算机"],
        "矩阵": ["计算机"],
        "中学": ["计算机"],
        "选择": ["计算机"],
    }
)


def course_of(text, *disciplines, language="en"):
    return Course("course", language, (Lecture("one", "One", text),), disciplines)


def marked(course, dictionary, match, **options):
    text = course.lectures[0].text
    return [text[m.start : m.end] for m in distant_labels(course, dictionary, match, **options)]


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("B[淋巴]细胞", ["B淋巴细胞", "B细胞"]),
        ("[胃]镜检[查]", ["胃镜检查", "胃镜检", "镜检查", "镜检"]),
        ("[熵]", ["熵"]),
        ("a[i]", ["a[i]"]),
        ("苯并[a]芘", ["苯并[a]芘"]),
        ("Binary search tree (BST)", ["Binary search tree"]),
        ("Iron(II) oxide", ["Iron(II) oxide"]),
    ],
)
def test_spellings(term, expected):
    assert spellings(term) == expected


def test_many_optional_parts_do_not_explode():
    assert len(spellings("树[林]" * 70)) <= 16


def test_rows_that_share_a_key_share_their_disciplines():
    dictionary = Dictionary.from_listed({"Cell": ["biology"], "cells": ["computing"]})
    rows = dictionary.matcher(get_language("en")).values["cell"]
    assert dictionary.probabilities_of(rows).tolist() == [0.5, 0.5]
    assert (
        distant_labels(course_of("A cell.", "computing"), dictionary, "listed")[0].concept
        == "cells"
    )


def test_the_filters_come_before_the_longest_match():
    course = course_of("We sort hash table lamps on a table in C++, a gadget.", "computing")
    assert marked(course, ENGLISH, "plain") == ["sort", "hash table lamps", "table", "gadget"]
    assert marked(course, ENGLISH, "listed") == ["hash table", "gadget"]


def test_an_english_term_may_hold_a_preposition():
    course = course_of("The law of large numbers holds.", "computing")
    assert marked(course, ENGLISH, "predicted", top_k=1) == ["law of large numbers"]


def test_chinese_terms_must_be_whole_noun_phrases():
    course = course_of("我们选择矩陣，从其中学习Ｂ+ 树和B细胞。", "计算机", language="zh")
    assert marked(course, CHINESE, "plain") == ["选择", "矩陣", "中学", "Ｂ+ 树", "B细胞"]
    assert marked(course, CHINESE, "listed") == ["矩陣", "Ｂ+ 树"]


@pytest.mark.parametrize(
    ("match", "top_k", "expected"),
    [
        ("listed", 2, ["acid"]),
        ("predicted", 1, ["acid"]),
        ("predicted", 2, ["acid", "salt"]),
        ("predicted", 9, ["acid", "salt", "metal"]),
    ],
)
def test_top_k(match, top_k, expected):
    probabilities = np.array([[0.6, 0.3, 0.1], [0.3, 0.6, 0.1], [0.1, 0.3, 0.6], [0, 0, 1]], "f")
    dictionary = Dictionary(("acid", "salt", "metal", "gas"), ("a", "b", "c"), probabilities, True)
    course = course_of("An acid, a salt, a metal and a gas.", "a")
    assert marked(course, dictionary, match, top_k=top_k) == expected


def test_a_mention_has_its_time_and_the_dictionary_spelling():
    lecture = Lecture("one", "One", "Now hash tables", (Cue(0, 1, 2), Cue(4, 5, 6), Cue(9, 7, 8)))
    course = Course("course", "en", (lecture,))
    assert distant_labels(course, ENGLISH, "plain") == [("one", 4, 15, "Hash table", 5)]


def test_given_disciplines_are_spelled_as_in_the_dictionary():
    assert course_disciplines(course_of("", "COMPUTING", "art"), ENGLISH) == ("computing",)


def test_a_mistyped_discipline_is_refused():
    with pytest.raises(CoursemineError, match="Did you mean 'computing'"):
        course_disciplines(course_of(""), ENGLISH, typed=["computng"])


def test_an_unknown_discipline_from_the_input_gives_way_to_inference(caplog):
    course = course_of("A table, a table and a table. A hash table is not a hash table.", "art")
    with caplog.at_level(logging.INFO):
        assert course_disciplines(course, ENGLISH)[0] == "computing"
    assert "has no discipline art" in caplog.text
    assert "seems to be computing" in caplog.text


def test_without_evidence_nothing_is_inferred():
    assert course_disciplines(course_of("Good morning."), ENGLISH) == ()
    assert (
        course_disciplines(course_of("A cell.", "art"), Dictionary.from_listed({"cell": []})) == ()
    )


@given(st.lists(st.sampled_from([*"矩阵中学B+树细胞 。\n", "矩阵", "B+树", "B细胞"])).map("".join))
def test_conll_tags_spell_out_the_mentions(tmp_path_factory, text):
    course, path = course_of(text, language="zh"), tmp_path_factory.mktemp("conll") / "a.conll"
    write_conll(path, course, distant_labels(course, CHINESE, "plain"))
    lines = [line.split("\t") for line in path.read_text("utf-8").split("\n")[1:] if line]
    assert "".join(token for token, _ in lines) == "".join(text.split())
    tagged = "".join(f" {t}" if tag[0] == "B" else t for t, tag in lines if tag != "O").split()
    assert tagged == ["".join(mention.split()) for mention in marked(course, CHINESE, "plain")]


def test_label_writes_offsets_and_bio_tags(cli, tmp_path):
    (tmp_path / "one.txt").write_text("Hash tables are quick. We sort it on the table.")
    (tmp_path / "terms.csv").write_text("hash table,computing\nsort,computing\ntable,furniture\n")
    output = tmp_path / "out"
    options = ["--dictionary", tmp_path / "terms.csv", "--discipline", "Computing", "-o", output]
    run = cli("label", tmp_path / "one.txt", *options)
    assert "1 mentions of 1 terms" in run.stdout
    assert load_mentions(output) == (("one", 0, 11, "hash table", None),)
    assert (
        (output / "labels.conll")
        .read_text()
        .startswith(
            "-DOCSTART-\tO\n\nHash\tB-CONCEPT\ntables\tI-CONCEPT\nare\tO\nquick\tO\n.\tO\n\nWe\tO\n"
        )
    )
    manifest = json.loads((output / "manifest.json").read_text())
    assert manifest["options"]["disciplines"] == ["computing"]


def test_the_stored_sample_opens():
    folder = Path(__file__).parent / "samples" / "v1" / "labels"
    assert LABELS.read(folder)["options"]["match"] == "plain"
    (lecture,), (mention,) = load_lectures(folder), load_mentions(folder)
    assert lecture.text[mention.start : mention.end] == "Entropy"
