"""A syllabus's terms become key, or are reported as not taught."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursemine.concepts.ranking import rank_concepts
from coursemine.concepts.syllabus import find_syllabus, read_syllabus
from coursemine.concepts.transcript import tokenise
from coursemine.course.model import Course, Lecture
from coursemine.errors import CoursemineError

TEXT = """In push mode the system acts, and in pull mode the user does. We drop each stop word.
Precision and recall pull apart. We store the value in a tree. NLP is hard. TCP/IP is O(n)."""
COURSE = Course("test", "en", (Lecture("l1", "", TEXT),))
TRANSCRIPT = tokenise(COURSE)


def found(*entries, transcript=TRANSCRIPT):
    said, not_taught = find_syllabus(transcript, entries)
    return said.normal_forms, list(not_taught)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("s.txt", "Stop words\r\n\r\n    Trees\r\nHashing\r\n"),
        ("s.txt", "Week 1: Stop words, trees\nWeek 2 - Introduction to hashing\nHomework"),
        ("s.txt", "1.1 Stop words\n1.2\tTrees\n• Hashing"),
        ("s.md", "# Syllabus\n## 1. **Stop words**\n- [Trees](http://a.b/c)\n  - [ ] `Hashing`"),
        ("s.md", "|Week|Topics|Room|\n|-|-|-|\n|1|Stop words; trees|B2|\n|2|Hashing|B3|"),
        ("s.csv", "Terms;Definition\nStop words;value\nTrees;user\nHashing;system"),
        ("s.csv", 'Plan,\nDate,Topic\nMay 3,"Stop words, trees"\nMay 9,Hashing'),
        ("s.csv", "Term,Week,Topic\nFall,1,Stop words\nFall,2,Trees\nFall,3,Hashing"),
        ("s.csv", "Search,Dr Reed\nWeek,Topic,Room\n1,Stop words,B2\n2,Trees,B2\n3,Hashing,B2"),
        *(
            ("s.csv", f"{heading};Notes\nStop words;value\nTrees;user\nHashing;system")
            for heading in (
                "Thème",
                "Mots-clés",
                "TÉRMINOS",
                "Titulo",
                "Themen",
                "Begriffe",
                "术语",
            )
        ),
        ("s.csv", "<b>Stop words</b>\n**Trees**\nHashing"),
    ],
)
def test_every_layout_gives_the_same_terms(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8-sig")
    said, missing = found(*read_syllabus(tmp_path / name))
    assert (said, [term.lower() for term in missing]) == (["stop word", "tree"], ["hashing"])


@pytest.mark.parametrize(
    "code", ["List<int>", "__init__", "a*b*c", "(α+β)*γ*δ", "x**2 + y**2", "A* and IDA*"]
)
def test_code_is_not_taken_for_markup(tmp_path, code):
    (tmp_path / "s.txt").write_text(f"- {code}\n- **heap**s\n- CPU**调度**", encoding="utf-8")
    assert read_syllabus(tmp_path / "s.txt") == (code, "heaps", "CPU调度")


@pytest.mark.parametrize(
    ("entry", "said", "missing"),
    [
        ("Push and pull modes", ["push mode", "pull mode"], []),
        ("Precision and recall", ["precision", "recall"], []),
        ("Trees vs. graphs", ["tree"], ["graphs"]),
        ("Stop-words, re-call", ["stop word", "recall"], []),
        ("Checks and balances", [], ["Checks and balances"]),
        ("Singular value decomposition", [], ["Singular value decomposition"]),
        ("Natural language processing (NLP)", ["nlp"], []),
        ("Measures (precision, speed)", ["precision"], ["Measures", "speed"]),
        ("Tree: a graph in which no path ever comes back", ["tree"], []),
        ("TCP/IP, O(n)", ["tcp / ip", "o ( n )"], []),
    ],
)
def test_an_entry_is_read_as_the_terms_that_it_names(entry, said, missing):
    assert found(entry) == (said, missing)


def test_a_chinese_outline():
    text = "我们先看死锁预防，再看死锁避免。页表很大。"
    transcript = tokenise(Course("test", "zh", (Lecture("l1", "", text),)))
    entries = "第一章 死锁预防与死锁避免", "2、頁表的基本概念、文件系统"
    assert found(*entries, transcript=transcript) == (
        ["死锁预防", "死锁避免", "页表"],
        ["文件系统"],
    )


def test_said_terms_are_key_whatever_the_size():
    ranking = rank_concepts(COURSE, top=1, syllabus=["value", "user", "hashing"])
    assert {c.name for c in ranking.concepts if c.tier == "key"} == {"value", "user"}
    assert ranking.not_taught == ("hashing",)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [("s.txt", "Week 1\n2.", "holds no terms"), ("s.docx", "PK", "text, Markdown or CSV")],
)
def test_a_file_that_is_no_syllabus_is_refused(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(CoursemineError, match=message):
        read_syllabus(tmp_path / name)


@given(st.lists(st.sampled_from("tree| and |(|)|,|Week 1| |/|the |树|.".split("|"))).map("".join))
def test_no_term_is_both_said_and_missing(entry):
    said, missing = found(entry)
    assert not set(said) & set(map(TRANSCRIPT.language.normal_form, missing))
