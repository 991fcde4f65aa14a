import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursemine.course.read import read_course
from coursemine.errors import CoursemineError
from coursemine.evaluation.glossary import glossary_scores
from coursemine.evaluation.gold import read_gold
from coursemine.evaluation.scores import Scores
from coursemine.storage.jsonl import write_jsonl

GOLD = [
    {"id": 1, "text": "An acid is sour.", "disciplines": ["chemistry"], "spans": [[3, 7]]},
    {
        "id": "b",
        "text": "Mass is not a force.",
        "disciplines": ["physics"],
        "spans": [[0, 4], [14, 19]],
    },
    {"id": "c", "text": "This acid has no labels."},
]


@pytest.fixture
def gold(tmp_path):
    write_jsonl(tmp_path / "gold.jsonl", GOLD)
    return tmp_path / "gold.jsonl"


@pytest.fixture
def labels(cli, gold, tmp_path):
    (tmp_path / "terms.csv").write_text("acid\nsour\nmass\n")
    cli(
        "label",
        gold,
        "--match=plain",
        "--dictionary",
        tmp_path / "terms.csv",
        "-o",
        tmp_path / "labels",
    )
    return tmp_path / "labels"


def test_span_scores_leave_out_unlabelled_lectures(cli, gold, labels):
    assert json.loads(cli("evaluate", "spans", gold, labels, "--json").stdout) == {
        "precision": 66.7,
        "recall": 66.7,
        "f1": 66.7,
        "disciplines": {
            "chemistry": {"precision": 50.0, "recall": 100.0, "f1": 66.7},
            "physics": {"precision": 100.0, "recall": 50.0, "f1": 66.7},
        },
    }
    table = cli("evaluate", "spans", gold, labels / "mentions.jsonl").stdout
    assert table.splitlines()[-1].split() == ["100.0", "50.0", "66.7", "2", "physics"]


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"id": "z", "text": "An acid.", "spans": [[3, 7]]}, "none of the labelled lectures"),
        ({"id": "b", "text": "An acid.", "spans": [[3, 7]]}, "has another text"),
        (
            {"id": "b", "text": "An acid.", "spans": [[3, 9]]},
            "line 1: the span [3, 9] is not two integers",
        ),
        (
            {"id": "b", "text": "An acid.", "spans": ["acid"]},
            "line 1: the span acid is not two integers",
        ),
        ({"id": "b", "text": "An acid.", "concepts": ["acid"]}, "use `evaluate glossary`"),
        ({"id": "b", "text": "An acid."}, "has no labels"),
    ],
)
def test_labels_that_do_not_fit_are_refused(cli, labels, tmp_path, record, message):
    write_jsonl(tmp_path / "other.jsonl", [record])
    run = cli("evaluate", "spans", tmp_path / "other.jsonl", labels)
    assert run.exit_code == 2
    assert message in run.stderr


def test_the_authors_tags_become_offsets(tmp_path):
    passage = {
        "str_words": ["用", "SVD", "分", "解", "矩", "阵", "吧"],
        "tags": [0, 1, 2, 2, 1, 2, 0],
    }
    video = {"id": "V_1", "text": ["这是向量"], "str_words": list("这是向量"), "tags": [0, 0, 2, 2]}
    (tmp_path / "test.json").write_text(json.dumps([passage]))
    course = {"id": "C_1", "name": "代数", "fields": ["数学"], "videos": [video]}
    (tmp_path / "course.json").write_text(json.dumps(course))
    gold = read_gold(tmp_path, language="zh")
    assert [g.id for g in gold] == [x.id for x in read_course(tmp_path, language="zh").lectures]
    assert {g.disciplines: [g.text[a:b] for a, b in g.spans] for g in gold} == {
        (): ["SVD分解", "矩阵"],
        ("数学",): ["向量"],
    }


def test_tags_must_fit_the_words(tmp_path):
    (tmp_path / "test.json").write_text(json.dumps([{"str_words": list("矩阵"), "tags": [1]}]))
    with pytest.raises(CoursemineError, match='entry 1: "tags" does not fit'):
        read_gold(tmp_path / "test.json")


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(1, 3)), min_size=1))
def test_spans_survive_as_tags(tmp_path_factory, gaps_and_lengths):
    tags, spans = [], []
    for gap, length in gaps_and_lengths:
        spans.append((len(tags) + gap, len(tags) + gap + length))
        tags += [0] * gap + [1] + [2] * (length - 1)
    path = tmp_path_factory.mktemp("tags") / "test.json"
    path.write_text(json.dumps([{"str_words": ["字"] * len(tags), "tags": tags}]))
    assert read_gold(path)[0].spans == tuple(spans)


def test_glossary_scores_accept_variants_once():
    key_terms = ["operating system (OS)", "matrix", "矩阵", "vector"]
    ranked = ["OS", "Operating systems", "Matrices", "lot", "矩陣"]
    scores = glossary_scores(key_terms, ranked, key_tier=ranked[:3])
    assert (scores.r_precision, scores.precision_at_100) == (50, 3)
    assert scores.key_tier == Scores(right=2, found=3, wanted=4)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("key.txt", "acid\nbase\n"),
        ("key.csv", "Term;Page\nacid;1\nbase;2\n"),
        ("key.jsonl", '{"id": "a", "text": "It is sour.", "concepts": ["acid", "base"]}'),
        ("key.jsonl", '{"id": "a", "text": "acid or base", "spans": [[0, 4], [8, 12]]}'),
    ],
)
def test_evaluate_glossary_skips_dropped_rows(cli, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    rows = "concept,tier,status\nlot,key,drop\nacids,key,\nthing,term,\nbase,term,\n"
    (tmp_path / "concepts.csv").write_text(rows)
    assert json.loads(cli("evaluate", "glossary", tmp_path / name, tmp_path, "--json").stdout) == {
        "r_precision": 50.0,
        "p_at_100": 2.0,
        "key_precision": 100.0,
        "key_recall": 50.0,
        "key_f1": 66.7,
    }


def test_map_is_worked_out_by_hand(cli, tmp_path):
    (tmp_path / "listed.csv").write_text("acid,a,c\nbase,B\nsalt,a\nthing\n")
    (tmp_path / "found.csv").write_text("concept,c,b,a\nacid,0.1,0.3,0.6\nbase,0.2,0.4,0.4\n")
    run = cli("evaluate", "disciplines", tmp_path / "listed.csv", tmp_path / "found.csv")
    acid, base, salt = (1 / 1 + 2 / 3) / 2, 1 / 2, 0
    assert run.stdout.split() == [f"{100 * (acid + base + salt) / 3:.1f}", "map"]
    assert "lacks 1 of 3 terms" in run.stderr
