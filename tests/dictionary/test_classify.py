import numpy as np
import pytest

from coursemine import errors
from coursemine.dictionary.checkpoints import in_chunks
from coursemine.dictionary.files import read_dictionary
from coursemine.dictionary.learning import _nearest, by_meaning
from coursemine.dictionary.prompts import calibrated, keywords
from coursemine.dictionary.templates import DEFAULT_TEMPLATES, prompt, templates_named
from coursemine.language import LANGUAGES, get_language

ENGLISH = """\
arthritis,medicine
heart failure,medicine
linear map,mathematics
prime number,mathematics
"""
CHINESE = "胃炎,医学\n心脏病,医学\n线性方程,数学\n对称矩阵,数学\n"


@pytest.fixture
def classify(cli, tmp_path):
    def classify(text, *options, output="out.csv"):
        (tmp_path / "in.csv").write_text(text, encoding="utf-8")
        return cli("dictionary", "classify", tmp_path / "in.csv", "-o", tmp_path / output, *options)

    return classify


@pytest.fixture
def base_install(monkeypatch):
    monkeypatch.setattr(errors, "find_spec", lambda module: None)


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        (ENGLISH, {"Gastritis": "medicine", "complex numbers": "mathematics"}),
        (CHINESE, {"肺炎": "医学", "[可]逆矩陣": "数学"}),
    ],
    ids=["en", "zh"],
)
@pytest.mark.usefixtures("base_install")
def test_auto_learns_from_spelling_in_the_base_install(classify, tmp_path, listed, expected):
    run = classify(listed + "\n".join(expected))
    assert "Predicted 2 of 6 terms" in run.stdout
    assert "'neural' extra" in run.stderr
    found = read_dictionary(tmp_path / "out.csv").listed()
    assert {term: found[term][0] for term in expected} == expected


def test_with_one_discipline_every_term_has_it(classify, tmp_path):
    classify("acid,chemistry\nbase\n", "--method=spelling")
    assert read_dictionary(tmp_path / "out.csv").probabilities.tolist() == [[1], [1]]


def test_an_added_discipline_learns_from_its_name(classify, tmp_path):
    classify(ENGLISH + "music theory", "--method=spelling", "--discipline=music")
    assert read_dictionary(tmp_path / "out.csv").listed()["music theory"] == ("music",)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("acid\nbase\n", [], "names no disciplines"),
        ("acid\n", ["--discipline=a", "--discipline=b"], "'neural' extra"),
        ("acid\n", ["--discipline=a", "--method=spelling"], "no term with a discipline"),
        (ENGLISH, ["--method=prompt"], "'neural' extra"),
        (ENGLISH, ["--encoder=owner/model"], "'neural' extra"),
        (ENGLISH, ["--encoder=./missing"], "no such folder"),
        (ENGLISH, ["--template=near"], "Choose from: all, including"),
    ],
    ids=lambda value: str(value)[:30],
)
@pytest.mark.usefixtures("base_install")
def test_bad_input_is_explained(classify, tmp_path, text, options, message):
    run = classify(text, *options)
    assert run.exit_code == 2
    assert message in run.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]


def test_the_input_is_not_overwritten(classify, tmp_path):
    assert classify(ENGLISH, output="in.csv").exit_code == 2
    assert (tmp_path / "in.csv").read_text() == ENGLISH


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_term_with_x_and_y_in_it_stays_whole(language):
    templates = templates_named(["all", *DEFAULT_TEMPLATES], get_language(language))
    assert len(templates) == 11
    for template in templates.values():
        assert "".join(prompt(template, "XY chromosome")).count("XY chromosome") == 1


def test_keywords_set_names_apart():
    assert keywords(["Earth science", "science", "history of art"]) == [
        ["Earth"],
        ["science"],
        ["history", "art"],
    ]
    assert keywords(["机械工程", "船舶工程", "法"]) == [["机械", "械工"], ["船舶", "舶工"], ["法"]]


def test_calibration_removes_the_bias_towards_a_name():
    log_probabilities = np.array([[-1, -6], [-2, -4]] * 100, "f")
    observed = np.stack([log_probabilities, np.zeros((200, 2), "f")], axis=-1)
    assert calibrated(observed, whole_names=True)[:2].argmax(axis=1).tolist() == [0, 1]
    assert calibrated(observed[:1], whole_names=True).argmax() == 0


def test_the_network_learns_from_vectors():
    known = np.eye(3, dtype="f")[np.arange(60) % 3]
    vectors = known + np.random.default_rng(0).normal(0, 0.1, known.shape).astype("f")
    assert by_meaning(vectors, known, np.eye(3, dtype="f")).argmax(axis=1).tolist() == [0, 1, 2]


def test_the_nearest_examples_outvote_a_larger_discipline():
    known = np.eye(2, dtype="f")[[0] * 200 + [1] * 2]
    votes = _nearest(known, known, np.eye(2, dtype="f"))  # each example lies at its discipline
    assert votes.argmax(axis=1).tolist() == [0, 1]


def test_chunks_are_computed_again_only_if_stale_or_damaged(tmp_path):
    computed = []

    def lengths(terms, settings):
        def compute(chunk):
            computed.append(chunk)
            return np.array(list(map(len, chunk)), "f")

        computed.clear()
        options = {"size": 2, "folder": tmp_path, "settings": settings, "description": "Lengths"}
        return in_chunks(compute, terms, **options).tolist(), len(computed)

    assert lengths(["ccc", "a", "bb"], "one") == ([3, 1, 2], 2)
    assert lengths(["ccc", "a", "bb"], "one") == ([3, 1, 2], 0)
    next(tmp_path.glob("*.npy")).write_bytes(b"\x93NUM")
    assert lengths(["ccc", "a", "bb"], "one") == ([3, 1, 2], 1)
    assert lengths(["dddd", "a", "bb"], "one") == ([4, 1, 2], 1)
    assert lengths(["ccc", "a", "bb"], "two") == ([3, 1, 2], 2)
