"""The labelled textbooks as courses: as written, as speech, and in part."""

import json
import re
from dataclasses import dataclass

import numpy as np
from harness import DATA

from coursemine.course.model import Course, Lecture

BOOKS = sorted(path.stem for path in (DATA / "textbooks").glob("*.jsonl"))
NOT_FOR_FITTING = {"calculus-volume-1"}  # CC BY-NC-SA; the others are CC BY
FOLDS = [BOOKS[fold::5] for fold in range(5)]

_UNSPOKEN = re.compile(r"[^\w']+")


@dataclass
class Book:
    name: str
    sections: list

    @classmethod
    def load(cls, name):
        with path_of(name).open(encoding="utf-8") as lines:
            return cls(name, [json.loads(line) for line in lines])

    @property
    def course(self):
        """The text alone, without labels or titles."""
        lectures = tuple(Lecture(section["id"], "", section["text"]) for section in self.sections)
        return Course(self.name, "en", lectures, tuple(self.sections[0]["disciplines"]))

    @property
    def key_terms(self):
        return [term for section in self.sections for term in section["concepts"]]

    def as_speech(self):
        """Lower case and no punctuation, with the authors' marks moved to match."""
        return Book(self.name, [_spoken(section) for section in self.sections])


def path_of(name):
    return DATA / "textbooks" / f"{name}.jsonl"


def _spoken(section):
    text = section["text"].replace("İ", "I").lower()
    kept = np.ones(len(text), int)
    for match in _UNSPOKEN.finditer(text):
        kept[match.start() + 1 : match.end()] = 0
    moved = np.concatenate([[0], kept.cumsum()]).tolist()
    spans = [(moved[start], moved[end]) for start, end in section["key_term_spans"]]
    return section | {"text": _UNSPOKEN.sub(" ", text), "key_term_spans": spans}
