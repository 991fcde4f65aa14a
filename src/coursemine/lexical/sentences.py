"""Running text as the lists of words that both kinds of model learn from."""

from collections.abc import Iterable, Iterator

from coursemine.language import Language

Sentences = Iterable[list[str]]


def sentence_words(texts: Iterable[str], language: Language) -> Iterator[list[str]]:
    """The folded, lower-case words of each sentence that has any."""
    for text in texts:
        for start, end in language.sentences(text):
            if words := language.words(text[start:end]):
                yield words
