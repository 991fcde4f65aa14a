import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursemine.errors import CoursemineError
from coursemine.storage.table import parse_rows, read_rows, read_table, write_table

CLEAN = 'concept,first_time\ncafé,"a, b; c"\nnan,\n'
ROWS = [{"concept": "café", "first_time": "a, b; c"}, {"concept": "nan", "first_time": ""}]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("table") / "t.csv"


def test_formulas_are_guarded_and_numbers_are_not(path):
    cells = ["=1+1", "+ve", "-苯基", "@home", "\tx", "\rx", "'=x", "'tis", "nan"]
    write_table(path, [[*cells, -1, -0.5, None]])
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        (stored,) = csv.reader(file)
    assert stored == [*(f"'{cell}" for cell in cells[:7]), "'tis", "nan", "-1", "-0.5", ""]
    assert read_rows(path) == [(1, [*cells, "-1", "-0.5", ""])]


cells = st.text("ab堆é=+-@'\",;|\t\n\r ", max_size=6).map(str.strip)


@given(st.lists(st.tuples(cells.filter(bool), cells, cells), max_size=5))
def test_any_table_comes_back(path, rows):
    write_table(path, [("a", "b", "c"), *rows])
    assert [tuple(row.values()) for _, row in read_table(path, "abc")] == rows


@given(st.text("a=,;\t\n\r\" '\0", max_size=30))
def test_any_text_gives_rows_or_a_message(text):
    try:
        assert all(any(row) for _, row in parse_rows(text, "t.csv"))
    except CoursemineError as error:
        assert str(error).startswith("t.csv, line ")


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-16"),
        f"```csv\n{CLEAN}```\n".encode(),
        CLEAN.replace("\n", "\r").encode(),
        'concept;first_time\r\ncafé;"a, b; c"\r\nnan;\r\n'.encode("utf-8-sig"),
        "concept\tfirst_time\ncafé\ta, b; c\nnan\n".encode(),
        "sep=|\nconcept|first_time\ncafé|a, b; c\nnan|\n".encode(),
        'My terms\n,\n Concept , First Time\n\n café , "a, b; c"\n,\nnan,,,\n'.encode(),
        CLEAN.replace("nan", "concept,first_time\nnan").encode(),
    ],
)
def test_a_table_as_people_save_it(path, content):
    path.write_bytes(content)
    assert [row for _, row in read_table(path, ["concept"])] == ROWS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("term\nheap", "has no header row with the columns concept"),
        ("concept,note,Note\n", "line 1: has two columns named 'note'"),
        ('concept,note\n"a\nb",c\nheap,"open', "line 4: is not valid CSV"),
        ("concept,note\nheap,a tree, with a top", "line 2: has more cells than the header"),
    ],
)
def test_a_faulty_table_gets_a_message(path, content, message):
    path.write_text(content)
    with pytest.raises(CoursemineError, match=message):
        read_table(path, ["concept"])
