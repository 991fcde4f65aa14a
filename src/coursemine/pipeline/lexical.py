"""`vectors`, `neighbours`, `lm train` and `lm score`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from coursemine.corpus.documents import read_texts
from coursemine.errors import CoursemineError
from coursemine.language import Language, get_language
from coursemine.language.han import fold
from coursemine.lexical.fasttext import Settings, fit_fasttext, word_vectors
from coursemine.lexical.ngram.kneser_ney import train_model
from coursemine.lexical.ngram.model import BackoffModel, Perplexity, score_models
from coursemine.lexical.sentences import sentence_words
from coursemine.lexical.vector_files import load_vectors, save_fasttext, save_vectors
from coursemine.lexical.vectors import Neighbour
from coursemine.pipeline.arguments import Paths, check_count, output_file, paths, several
from coursemine.progress import progress
from coursemine.storage.atomic import replacing
from coursemine.storage.text import read_text


@dataclass(frozen=True)
class VectorsResult:
    """The file that was written, the corpus's length in words, and how many have a vector."""

    path: Path
    language: str
    words: int
    vocabulary: int


@dataclass(frozen=True)
class LanguageModelResult:
    """The file that was written, the corpus's length in words, and the n-grams of each order."""

    path: Path
    words: int
    ngrams: tuple[int, ...]


def train_vectors(
    corpus: str | Path,
    output: str | Path,
    *,
    language: str | None = None,
    dimensions: int = 100,
    window: int = 5,
    epochs: int = 5,
    min_count: int = 5,
    subwords: tuple[int, int] | None = None,
    threads: int = 1,
    seed: int = 0,
) -> VectorsResult:
    """Train fastText on `corpus` and write word2vec's text format.

    If `output` ends in `.bin`, write fastText's binary format, which is several times larger.
    `subwords` is the shortest and longest character n-gram.
    A run repeats exactly only on one thread.
    """
    path = output_file(output, corpus)
    settings = Settings(dimensions, window, epochs, min_count, subwords, threads=threads, seed=seed)
    spoken, sentences = _read_sentences(Path(corpus), language)
    with replacing(path) as scratch:
        model = fit_fasttext(sentences, spoken, settings)
        if path.suffix.lower() == ".bin":
            save_fasttext(model, scratch)
        else:
            save_vectors(word_vectors(model), scratch)
    return VectorsResult(path, spoken.code, model.corpus_total_words, len(model.wv))


def find_neighbours(
    vectors: str | Path, terms: str | Sequence[str], *, count: int = 10
) -> dict[str, list[Neighbour]]:
    """The `count` nearest words to each word or phrase, which need not be in the corpus."""
    check_count("-n", count)
    model = load_vectors(Path(vectors))
    return {term: model.neighbours(term, count) for term in several(terms)}


def train_language_model(
    corpus: str | Path,
    output: str | Path,
    *,
    language: str | None = None,
    tokenized: bool = False,
    order: int = 3,
    vocabulary: str | Path | None = None,
    memory_mib: int = 256,
) -> LanguageModelResult:
    """Train a modified Kneser-Ney model on `corpus` and write ARPA, gzipped if named `.gz`.

    A `tokenized` corpus has a sentence on each line and spaces between words, which are taken
    as written. `vocabulary` is a file with a word first on each line; others become `<unk>`.
    """
    check_count("--memory", memory_mib)
    path = output_file(output, corpus, vocabulary)
    words = _read_vocabulary(Path(vocabulary), tokenized) if vocabulary else None
    sentences = _model_sentences(Path(corpus), language, tokenized)
    summary = train_model(sentences, path, order=order, vocabulary=words, memory_mib=memory_mib)
    return LanguageModelResult(path, summary.words, summary.ngrams)


def score_language_models(
    models: Paths,
    corpus: str | Path,
    *,
    language: str | None = None,
    tokenized: bool = False,
) -> list[Perplexity]:
    """The perplexity of `corpus` under each ARPA file, over the vocabulary that they share."""
    if not (files := paths(models)):
        raise CoursemineError("There is no model to score with. Give an ARPA file.")
    sentences = _model_sentences(Path(corpus), language, tokenized)
    return score_models(list(map(BackoffModel, files)), sentences)


def _read_vocabulary(path: Path, as_written: bool) -> list[str]:
    text = read_text(path)
    lines = map(str.split, (text if as_written else fold(text).lower()).splitlines())
    if not (words := [fields[0] for fields in lines if fields]):
        raise CoursemineError(f"{path}: has no words. Write one on each line.")
    return words


def _model_sentences(corpus: Path, code: str | None, tokenized: bool) -> Iterator[list[str]]:
    if tokenized:
        texts = _with_progress(read_texts(corpus)[1])
        return (line.split() for text in texts for line in text.splitlines())
    return _read_sentences(corpus, code)[1]


def _read_sentences(corpus: Path, code: str | None) -> tuple[Language, Iterator[list[str]]]:
    detected, texts = read_texts(corpus)
    if not (code := code or detected):
        raise CoursemineError(
            f"{corpus}: seems to be neither English nor Chinese. To treat it as one of them, "
            "give --language."
        )
    language = get_language(code)
    return language, sentence_words(_with_progress(texts), language)


def _with_progress(texts: Iterator[str]) -> Iterator[str]:
    return progress(texts, "Reading", unit="document")
