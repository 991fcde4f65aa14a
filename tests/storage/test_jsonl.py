import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursemine.errors import CoursemineError
from coursemine.storage.jsonl import read_jsonl, write_jsonl

texts = st.text('a堆😀"\\\n\r\x85\u2028\0', max_size=6)


@given(st.lists(st.dictionaries(texts, texts | st.integers() | st.none(), max_size=3), max_size=3))
def test_any_records_come_back(tmp_path_factory, records):
    path = tmp_path_factory.getbasetemp() / "records.jsonl"
    write_jsonl(path, records)
    assert list(read_jsonl(path)) == list(enumerate(records, 1))


def test_gzip_a_bom_blank_lines_and_half_an_emoji(tmp_path):
    path = tmp_path / "a.jsonl.GZ"
    path.write_bytes(gzip.compress(b'\xef\xbb\xbf\r\n{"text": "a\\ud83db\\ud83d\\ude00"}\r\n\r\n'))
    assert list(read_jsonl(path)) == [(2, {"text": "a\ufffdb😀"})]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", b"{}\n[1]\n", "line 2: is not a JSON object"),
        ("a.jsonl", b"[" * 9000, "line 1: is not a JSON object"),
        ("a.jsonl", b"{}\n" + b" " * 10_001, "line 2: is longer than the limit"),
        ("a.jsonl", b'{"a": "caf\xe9"}', "is not UTF-8"),
        ("a.jsonl.gz", gzip.compress(b"{}\n" * 99)[:-9], "is cut off or damaged"),
    ],
    ids=["list", "deep", "long", "cp1252", "cut"],
)
def test_a_faulty_file_gets_a_message(tmp_path, monkeypatch, name, content, message):
    monkeypatch.setattr("coursemine.storage.lines.MAX_LINE_CHARACTERS", 10_000)
    (tmp_path / name).write_bytes(content)
    with pytest.raises(CoursemineError, match=message):
        list(read_jsonl(tmp_path / name))
