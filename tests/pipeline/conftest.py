import csv
import shutil
import string
import zipfile
from importlib.resources import files

import pytest

EXAMPLE = files("coursemine") / "example"


class Sheet:
    """A CSV file, opened the way a spreadsheet would."""

    def __init__(self, path):
        self.path = path
        with path.open(encoding="utf-8-sig", newline="") as file:
            self.rows = list(csv.DictReader(file))

    def __getitem__(self, concept):
        (row,) = (row for row in self.rows if row["concept"] == concept)
        return row

    def __contains__(self, concept):
        return any(row["concept"] == concept for row in self.rows)

    def save(self, encoding="utf-8", **dialect):
        columns = list(dict.fromkeys(column for row in self.rows for column in row))
        with self.path.open("w", encoding=encoding, newline="") as file:
            writer = csv.DictWriter(file, columns, **dialect)
            writer.writeheader()
            writer.writerows(self.rows)


@pytest.fixture(scope="session")
def sheet_at():
    return Sheet


@pytest.fixture(scope="session")
def example():
    return EXAMPLE


@pytest.fixture
def lectures(tmp_path):
    return shutil.copytree(EXAMPLE / "en" / "lectures", tmp_path / "lectures")


@pytest.fixture(scope="session")
def contents():
    """The bytes of every visible file under a folder."""

    def read(folder):
        paths = (p.relative_to(folder) for p in folder.rglob("*") if p.is_file())
        return {str(p): comparable(folder / p) for p in paths if "/." not in f"/{p}"}

    def comparable(path):
        if path.suffix != ".apkg":
            return path.read_bytes()
        with zipfile.ZipFile(
            path
        ) as package:  # it carries the time, so only check that it is whole
            return str((package.namelist(), package.testzip())).encode()

    return read


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    """An untrained BERT that spells English letter by letter."""
    transformers = pytest.importorskip("transformers")
    letters = [prefix + letter for prefix in ("", "##") for letter in string.ascii_lowercase]
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters]
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1}
    config = transformers.BertConfig(vocab_size=len(tokens), num_attention_heads=1, **sizes)
    folder = tmp_path_factory.mktemp("encoder")
    transformers.set_seed(0)
    transformers.BertForMaskedLM(config).save_pretrained(folder)
    transformers.BertTokenizer(vocab={t: n for n, t in enumerate(tokens)}).save_pretrained(folder)
    return folder
