import shutil
import string
import zipfile

import pytest


@pytest.fixture
def lectures(example, tmp_path):
    return shutil.copytree(example / "en" / "lectures", tmp_path / "lectures")


@pytest.fixture(scope="session")
def contents():
    """The bytes of every visible file under a folder."""

    def read(folder):
        paths = (p.relative_to(folder) for p in folder.rglob("*") if p.is_file())
        return {str(p): comparable(folder / p) for p in paths if "/." not in f"/{p}"}

    def comparable(path):
        if path.suffix != ".apkg":
            return path.read_bytes()
        # An Anki package carries the time, so only check that it is whole.
        with zipfile.ZipFile(path) as package:
            return str((package.namelist(), package.testzip())).encode()

    return read


@pytest.fixture(scope="session")
def encoder(make_bert):
    """An untrained BERT that spells English letter by letter."""
    letters = [prefix + letter for prefix in ("", "##") for letter in string.ascii_lowercase]
    return make_bert(letters, hidden_size=8, intermediate_size=8, num_attention_heads=1)
