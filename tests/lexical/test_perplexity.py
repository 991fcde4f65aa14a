import math
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursemine.errors import CoursemineError
from coursemine.lexical.ngram.kneser_ney import train_model
from coursemine.lexical.ngram.model import BackoffModel, score_models

SAMPLE = Path(__file__).parent / "samples" / "v1" / "model.arpa"


@pytest.mark.parametrize("vocabulary", [None, [f"w{n}" for n in range(0, 4000, 2)]])
@pytest.mark.parametrize("order", [2, 3, 6])
def test_kenlm_gives_the_same_scores(tmp_path, zipf_text, order, vocabulary):
    kenlm = pytest.importorskip("kenlm")
    path, held_out = tmp_path / "m.arpa", zipf_text(100, seed=1)
    train_model(zipf_text(2500), path, order=order, vocabulary=vocabulary)
    theirs = kenlm.Model(str(path))
    events = [event for words in held_out for event in theirs.full_scores(" ".join(words))]
    [ours] = score_models([BackoffModel(path)], held_out)
    mean = sum(score for score, _, _ in events) / len(events)
    assert ours.perplexity == pytest.approx(10**-mean, rel=1e-5)
    assert ours.unknown_rate == sum(unknown for _, _, unknown in events) / ours.words > 0


def test_shared_perplexity_renormalises_over_the_shared_words(tmp_path, zipf_text):
    kenlm = pytest.importorskip("kenlm")
    paths, held_out = [tmp_path / "a.arpa", tmp_path / "b.arpa"], zipf_text(12, seed=2)
    train_model(zipf_text(500), paths[0])
    train_model(zipf_text(60, seed=1), paths[1], order=2)
    models = list(map(BackoffModel, paths))
    shared = set(models[0].words) & set(models[1].words) - {"<s>", "<unk>"}
    for path, ours in zip(paths, score_models(models, held_out), strict=True):
        theirs, logs = kenlm.Model(str(path)), []
        for words in held_out:
            state = kenlm.State()
            theirs.BeginSentenceWrite(state)
            for word in [*words, "</s>"]:
                total = sum(10 ** theirs.BaseScore(state, other, kenlm.State()) for other in shared)
                score = theirs.BaseScore(state, word, state := kenlm.State())
                if word in shared:
                    logs.append(score - math.log10(total))
        assert ours.shared_perplexity == pytest.approx(10 ** (-sum(logs) / len(logs)), rel=1e-4)
        assert ours.vocabulary == len(shared) - 1


def test_a_tiny_vocabulary_does_not_win_the_comparison(tmp_path, zipf_text):
    text = zipf_text(600)
    train_model(text, tmp_path / "full.arpa")
    train_model(text, tmp_path / "tiny.arpa", vocabulary=["w0", "w1", "w2"])
    models = [BackoffModel(tmp_path / name) for name in ("full.arpa", "tiny.arpa")]
    full, tiny = score_models(models, zipf_text(200, seed=1))
    assert tiny.perplexity < full.perplexity / 5
    assert tiny.shared_perplexity == pytest.approx(full.shared_perplexity, rel=0.15)


def test_the_stored_sample_opens():
    [score] = score_models([BackoffModel(SAMPLE)], [["a", "b"]])
    end_after_b = 0.5 + 0.325 / 2
    assert score.perplexity == pytest.approx((0.6625 * 0.2791667 * end_after_b) ** (-1 / 3))


def test_other_toolkits_habits(tmp_path):
    """A comment, spaces, CRLF, no backoffs, no <unk>, and unigrams only."""
    lines = ["made elsewhere", "\\data\\", "ngram  1=  3", "", "\\1-grams:"]
    lines += ["-99 <s>", "-0.30103 </s> ", " -0.30103  a", "", "", "\\end\\"]
    (tmp_path / "m.arpa").write_text("\r\n".join(lines), newline="")
    [score] = score_models([BackoffModel(tmp_path / "m.arpa")], [["a", "z"]])
    assert (score.shared_perplexity, score.unknown_rate) == (pytest.approx(2), 0.5)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\\end\\", "", "is not where it should be"),
        ("ngram 2=5", "ngram 2=99999999999", "that its header counts"),
        ("ngram 2=5", "ngram 2=4", "is not where it should be"),
        ("a b", "a c", "no 1-gram"),
        ("0\t<s>", "nan\t<s>", "logarithm"),
    ],
)
def test_damage_is_named(tmp_path, old, new, cause):
    (tmp_path / "m.arpa").write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(CoursemineError, match=cause):
        BackoffModel(tmp_path / "m.arpa")


@given(st.integers(0, 300), st.integers(0, 9), st.binary(max_size=4))
def test_any_edit_gives_a_score_or_a_message(tmp_path_factory, at, cut, inserted):
    path, raw = tmp_path_factory.getbasetemp() / "edited.arpa", SAMPLE.read_bytes()
    path.write_bytes(raw[:at] + inserted + raw[at + cut :])
    with suppress(CoursemineError):
        assert score_models([BackoffModel(path)], [["a", "z"]])[0].perplexity > 0
