import random

import pytest

from coursemine.course.names import in_teaching_order, lecture_id, titles
from coursemine.course.read import read_course


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("week1/w1.en.srt", "week1/w1"),
        ("w1.en-orig.vtt", "w1"),
        ("w1.zh-Hans.SRT", "w1"),
        ("w1.chn+eng.ass", "w1"),
        ("w1.mov.srt.sjson", "w1"),
        ("w1.srt.gz", "w1"),
        ("1. Intro_en.srt", "1. Intro"),
        ("Heaps (English).srt", "Heaps"),
        ("heaps-english-captions.srt", "heaps"),
        ("1.2.srt", "1.2"),
        ("intro.node.js.srt", "intro.node.js"),
        ("old-english.srt", "old-english"),
        ("week1/en.srt", "week1/en"),
    ],
)
def test_ids_leave_out_format_and_language(file, name):
    assert lecture_id(file) == name


@pytest.mark.parametrize(
    "ordered",
    [
        ["Lecture 2", "lecture_9", "LECTURE-10"],
        ["lec1a", "lec1b", "lec2a", "lec10a"],
        ["1.2 b", "1.10 a", "2 a"],
        ["week2/z", "week10/1", "week10/a"],
        ["第一讲", "第二讲", "第十讲", "第十一讲", "第二十讲"],
        ["堆（一）", "堆（二）", "堆（三）", "堆（四）"],
        ["Part One", "Part Two", "Part Three"],
        ["Part IV", "Part V", "Part IX"],
        ["Sorting - Lecture 3", "Heaps - Lecture 4", "Graphs - Lecture 12"],
        ["01_lesson-1-1", "02_lesson-1-2", "01_lesson-2-1", "02_lesson-2-2"],
        ["01_lesson-1", "01_lesson-2", "02_lesson-1"],
        ["01 Lecture 9", "02 Lecture 3"],
    ],
)
def test_teaching_order(ordered):
    assert in_teaching_order(random.Random(0).sample(ordered, len(ordered))) == ordered
    assert in_teaching_order(reversed(ordered)) == ordered


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("lecture-01", "Lecture 1"),
        ("lec10a_512kb", "Lecture 10a"),
        ("02_lesson-1-2-hash-tables", "Lesson 1.2: Hash tables"),
        ("Lecture 3： What is k-means？", "Lecture 3: What is k-means?"),
        ("binary_search", "Binary search"),
        ("第一讲：堆", "第一讲：堆"),
        ("mRNA", "mRNA"),
        ("Chemistry 2", "Chemistry 2"),
    ],
)
def test_titles(name, title):
    assert titles({name: name}) == {name: title}


def test_titles_lose_the_series_and_namesakes_gain_their_folder():
    names = ["Heaps (The Autumn School 2020)", "Tries (The Autumn School 2020)"]
    assert list(titles({name: name for name in names}).values()) == ["Heaps", "Tries"]
    nested = titles({"week1/intro": "intro", "week2/intro": "intro", "week2/end": "end"})
    assert list(nested.values()) == ["Week 1 / Intro", "Week 2 / Intro", "End"]


def test_odd_names_are_read(folder):
    names = ["-rf", "A & B [draft] (1)", "讲座：堆", "100%"]
    course = read_course(folder(f"{name}.srt" for name in names))
    assert {lecture.id for lecture in course.lectures} == set(names)


def test_ids_stay_when_lectures_and_tracks_are_added(folder):
    before = read_course(folder(["week1/intro.en.vtt"]))
    after = read_course(folder(["week0/intro.srt", "week1/intro.srt", "intro.srt"]))
    assert [lecture.id for lecture in before.lectures] == ["week1/intro"]
    assert [lecture.id for lecture in after.lectures] == ["intro", "week0/intro", "week1/intro"]
