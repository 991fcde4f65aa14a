"""The real courses that have a key of their concepts."""

import json
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from functools import cached_property

import harness

from coursemine.course.model import Course
from coursemine.course.read import read_course
from coursemine.language import get_language

score = harness.scorer()

FIVE = ("3b1b-linear-algebra", "coursera-text-retrieval", "gravity-and-light", "mit-sicp", "ZH-OS")
WITH_DECKS = "machine-learning"
KEYED = (*FIVE, WITH_DECKS)
ORIGINAL = "3b1b-linear-algebra"
TRANSLATIONS = ("fr-linear-algebra", "es-linear-algebra", "de-linear-algebra")

_COVERED_IDS = {"gravity-and-light": "00[1-4]-*", "mit-sicp": "lec[123][ab]_*"}
_COVERED_CHINESE = 35  # the first records


@dataclass
class KeyedCourse:
    """The lectures that a key covers, and its entries."""

    name: str
    course: Course
    key: list

    @classmethod
    def load(cls, name):
        key = score.read_records(harness.DATA / "lecture-keys" / f"{name}.jsonl")
        if name == "ZH-OS":
            records = score.read_records(harness.DATA / "zh" / "lectures.jsonl")
            covered = [record for record in records if record["course"] == name][:_COVERED_CHINESE]
            harness.WORK.mkdir(exist_ok=True)
            path = harness.WORK / f"{name}.jsonl"
            path.write_text("\n".join(map(json.dumps, covered)), encoding="utf-8")
        elif name in TRANSLATIONS:
            path = harness.DATA.joinpath(*name.split("-", 1))
        else:
            path = harness.DATA / ("slides" if name == WITH_DECKS else "subtitles") / name
        course = read_course(path)
        lectures = (
            each for each in course.lectures if fnmatch(each.id, _COVERED_IDS.get(name, "*"))
        )
        return cls(name, replace(course, lectures=tuple(lectures)), key)

    def without_decks(self):
        lectures = tuple(replace(lecture, slides=()) for lecture in self.course.lectures)
        return replace(self, course=replace(self.course, lectures=lectures))

    def within(self, lectures):
        """These lectures alone. Only what they explain is core."""
        key = [
            entry | {"core": any(self.explains(each, entry) for each in lectures)}
            for entry in self.key
        ]
        return KeyedCourse(self.name, replace(self.course, lectures=tuple(lectures)), key)

    def parts(self, words):
        """Runs of lectures with at least this many words."""
        run, size = [], 0
        for lecture in self.course.lectures:
            run.append(lecture)
            size += len(get_language(self.course.language).words(lecture.text))
            if size >= words:
                part = self.within(run)
                if any(entry["core"] for entry in part.key):
                    yield part
                run, size = [], 0

    @staticmethod
    def explains(lecture, entry):
        return entry["core"] and any(place["lecture"] == lecture.id for place in entry["places"])

    def entry_for(self, name):
        """The entry that the scorer gives a row of this name, if any."""
        return self._entries.get(score.term_key(name))

    @cached_property
    def _entries(self):
        aliases = {score.term_key(alias): e for e in self.key for alias in e["aliases"]}
        return aliases | {score.term_key(entry["concept"]): entry for entry in self.key}
