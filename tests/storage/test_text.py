import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursemine.errors import CoursemineError
from coursemine.storage.text import decode, read_bytes


@given(st.text(st.characters(categories=["L", "N", "P", "S", "Zs"])))
def test_utf8_is_never_taken_for_another_encoding(text):
    assert decode(f"a{text}z".encode(), "t").text == f"a{text}z"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_one_odd_letter_at_the_end_of_a_long_text(encoding):
    text = "The heap is a tree. " * 20_000 + "It is naïve."
    assert decode(text.encode(encoding), "t").text == text


def test_a_file_that_is_cut_inside_a_character():
    assert decode("堆是一种树".encode()[:-1], "t").text == "堆是一种"


def test_what_cannot_be_read_gets_a_message(tmp_path):
    with pytest.raises(CoursemineError, match="t: is not text in a known encoding"):
        decode(bytes(range(256)), "t")
    with pytest.raises(CoursemineError, match="No such file"):
        read_bytes(tmp_path / "a")
    (tmp_path / "a").write_bytes(b"a" * (2**20 + 1))
    with pytest.raises(CoursemineError, match="larger than the limit of 1 MiB"):
        read_bytes(tmp_path / "a", 2**20)
