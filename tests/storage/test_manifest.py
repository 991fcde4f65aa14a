from pathlib import Path

import pytest

from coursemine.errors import CoursemineError
from coursemine.storage.manifest import MANIFEST, FolderFormat, fingerprint

GLOSSARY = FolderFormat("glossary", 1, "extract")


def test_version_1_opens():
    assert GLOSSARY.read(Path(__file__).parent / "samples" / "v1")["skipped"] == []


def test_fields_come_back_even_with_a_name_that_is_not_unicode(tmp_path):
    GLOSSARY.write(tmp_path, inputs={"堆\udce9.srt": "0"})
    assert GLOSSARY.read(tmp_path)["inputs"] == {"堆\udce9.srt": "0"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format": "index", "format_version": 1}', "holds output of the kind 'index'"),
        ('{"format": "glossary", "format_version": 2}', "Upgrade coursemine"),
        ('{"name": "a web app"}', "was not written by coursemine"),
        ('{"format": "glo', "is damaged"),
    ],
)
def test_other_folders_are_refused(tmp_path, content, message):
    (tmp_path / MANIFEST).write_text(content)
    with pytest.raises(CoursemineError, match=message):
        GLOSSARY.read_earlier(tmp_path)


def test_a_folder_without_a_manifest(tmp_path):
    assert GLOSSARY.read_earlier(tmp_path) is None
    with pytest.raises(CoursemineError, match="Give a folder from `coursemine extract`"):
        GLOSSARY.read(tmp_path)


def test_a_fingerprint_follows_names_and_contents_but_not_hidden_files(tmp_path):
    seen = []
    for name, text in [("a", "1"), ("a", "2"), ("b", "2"), (".lock", "")]:
        (tmp_path / name).write_text(text)
        seen.append(fingerprint(tmp_path))
    assert len(set(seen)) == 3 and seen[2] == seen[3]
