import re

import pytest

from coursemine.concepts.model import Concept, Glossary
from coursemine.course.model import Course, Cue, Lecture, Mention
from coursemine.report.glossary import write_report


@pytest.fixture
def show(page, tmp_path):
    """Write a report and open one of its views."""

    def show(glossary, view="", **options):
        path = tmp_path / "index.html"
        write_report(glossary, path, folder=tmp_path, **options)
        page.goto("about:blank")
        page.goto(f"{path.as_uri()}#{view}")
        return page

    return show


@pytest.fixture(scope="session")
def glossary_of():
    """A glossary whose mentions are wherever a concept's name stands in a lecture."""

    def make(lectures, concepts, name="Rocks", language="en"):
        mentions = [
            Mention(lecture.id, *match.span(), concept.name, lecture.seconds_at(match.start()))
            for lecture in lectures
            for concept in concepts
            if concept.tier != "candidate"
            for match in re.finditer(re.escape(concept.name), lecture.text)
        ]
        return Glossary(Course(name, language, tuple(lectures)), tuple(concepts), tuple(mentions))

    return make


@pytest.fixture(scope="session")
def rocks(glossary_of):
    """Two timed lectures, of which the first has a video, and a concept of each tier."""
    lectures = [
        Lecture(
            "week 1/a&b",
            "Melting",
            "Today we meet magma. Molten rock is called magma. At the surface it is lava.",
            (Cue(0, 1.5, 4), Cue(21, 83.9, 90), Cue(50, 3725, 3730)),
            "https://youtu.be/abcdefghijk",
        ),
        Lecture(
            "week 2",
            "Cooling",
            "Cooled lava is basalt. Slow magma gives granite, basically.",
            (Cue(0, 7, 9), Cue(23, 12, 15)),
        ),
    ]
    concepts = [
        Concept("magma", ("melt",), "key", 0.9, 3, "week 1/a&b", 21, 83.9, "Molten rock."),
        Concept("granite", (), "term", 0.8, 1, "week 2", 40, 12, "Coarse, from slow cooling."),
        Concept("basalt", (), "key", 0.7, 1, "week 2", 15, 7, "Cooled lava."),
        Concept("lava", (), "key", 0.6, 2, "week 1/a&b", 71, 3725),
        Concept("basically", (), "key", 0.5, 1, "week 2", 49, 12, status="drop"),
        Concept("surface", (), "candidate", 0.1, 1),
    ]
    return glossary_of(lectures, concepts)
