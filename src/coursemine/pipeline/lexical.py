"""`vectors`, `neighbours`, `lm train` and `lm score`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from coursemine.corpus.documents import read_documents
from coursemine.errors import CoursemineError
from coursemine.language import Language, get_language
from coursemine.language.detect import detect_language
from coursemine.lexical.fasttext import Settings, fit_fasttext
from coursemine.lexical.sentences import split_words
from coursemine.lexical.vector_files import load_vectors, save_fasttext, save_vectors
from coursemine.lexical.vectors import Neighbour, WordVectors
from coursemine.progress import progress
from coursemine.storage.atomic import replacing

_LANGUAGE_SAMPLE = 20  # documents


@dataclass(frozen=True)
class VectorsResult:
    """The file that was written, the corpus's length in words, and how many have a vector."""

    path: Path
    language: str
    words: int
    vocabulary: int


def train_vectors(
    corpus: str | Path,
    output: str | Path,
    *,
    language: str | None = None,
    dimensions: int = 100,
    window: int = 5,
    epochs: int = 5,
    min_count: int = 5,
    threads: int = 1,
    seed: int = 0,
) -> VectorsResult:
    """Train fastText on `corpus` and write word2vec's text format.

    If `output` ends in `.bin`, write fastText's binary format, which is several times larger.
    A run repeats exactly only on one thread.
    """
    path = Path(output)
    settings = Settings(dimensions, window, epochs, min_count, threads=threads, seed=seed)
    spoken, sentences = _read_sentences(Path(corpus), language)
    with replacing(path) as scratch:
        model = fit_fasttext(sentences, spoken, settings)
        if path.suffix.lower() == ".bin":
            save_fasttext(model, scratch)
        else:
            save_vectors(WordVectors(model.wv.index_to_key, model.wv.vectors), scratch)
    return VectorsResult(path, spoken.code, model.corpus_total_words, len(model.wv))


def find_neighbours(
    vectors: str | Path, terms: Sequence[str], *, count: int = 10
) -> dict[str, list[Neighbour]]:
    """The `count` nearest words to each word or phrase, which need not be in the corpus."""
    model = load_vectors(Path(vectors))
    return {term: model.neighbours(term, count) for term in terms}


def _read_sentences(corpus: Path, code: str | None) -> tuple[Language, Iterator[list[str]]]:
    texts = (document.text for document in read_documents(corpus))
    sample = list(islice(texts, _LANGUAGE_SAMPLE))
    if not (code := code or detect_language("\n".join(sample))):
        raise CoursemineError(
            f"{corpus}: seems to be neither English nor Chinese. To treat it as one of them, "
            "give --language."
        )
    language = get_language(code)
    shown = progress(chain(sample, texts), "Reading", unit="document")
    return language, split_words(shown, language)
