"""BIO tags in CoNLL's two columns, which other taggers train on."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from pathlib import Path

from coursemine.course.model import Course, Lecture, Mention
from coursemine.language import Language, get_language


def write_conll(path: Path, course: Course, mentions: Iterable[Mention]) -> None:
    """A token on each line: an English word or a Chinese character, then its tag."""
    language = get_language(course.language)
    by_lecture: dict[str, list[Mention]] = {lecture.id: [] for lecture in course.lectures}
    for mention in mentions:
        by_lecture[mention.lecture].append(mention)
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for lecture in course.lectures:
            file.write("-DOCSTART-\tO\n")
            file.writelines(_lines(lecture, sorted(by_lecture[lecture.id]), language))
            file.write("\n")


def _lines(lecture: Lecture, mentions: list[Mention], language: Language) -> Iterator[str]:
    sentence_starts = {start for start, _ in lecture.sentences(language)}
    mention_starts = [mention.start for mention in mentions]
    units = language.units(lecture.text)
    for text, start in zip(units.texts, units.starts.tolist(), strict=True):
        if text.isspace():
            continue
        latest = bisect_right(mention_starts, start) - 1
        if latest < 0 or start >= mentions[latest].end:
            tag = "O"
        else:
            tag = "B-CONCEPT" if start == mentions[latest].start else "I-CONCEPT"
        if start in sentence_starts and tag != "I-CONCEPT":  # no sentence ends inside a mention
            yield "\n"
        yield f"{text}\t{tag}\n"
