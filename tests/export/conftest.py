import pytest

from coursemine.concepts.model import Concept, Glossary
from coursemine.course.model import Course, Lecture
from coursemine.quiz.model import GAP, Question, Quiz

AWKWARD = (
    "List<int>",
    "__init__",
    "$5/$6",
    "C#",
    "a ~ b = {c}: d",
    r"C:\new\{x}",
    "p->next",
    "%50% of it",
    "// not a comment",
    "[html] &amp; <b>bold</b>",
    "=SUM(A1)",
    "nan",
    "[sound:a.mp3] {{Answer}}",
    "a &&058; b",
    '矩阵，"秩"',
    "ends with \\",
)


@pytest.fixture(scope="session")
def awkward():
    """Texts that mean something in one of the formats, and must show as typed."""
    return AWKWARD


@pytest.fixture(scope="session")
def quiz():
    """One question of each kind."""
    return Quiz(
        "Data structures",
        "en",
        (
            Question(
                "definition-stack",
                "definition",
                "Which term has this definition?\nThe last item in is the first one out.",
                "stack",
                ("queue", "heap", "trie"),
                feedback="See Week 1, 0:01:05.",
                lecture="week 1",
                seconds=65.0,
            ),
            Question(
                "gap-heap", "gap", f"The root of a {GAP} is its least key.", "heap", ("list", "set")
            ),
            Question(
                "matching-trees",
                "matching",
                "Match each description with its term.",
                pairs=(("has no parent", "root"), ("has no child", "leaf"), ("joins two", "edge")),
                feedback="See Week 2.",
                lecture="week 2",
            ),
        ),
    )


@pytest.fixture(scope="session")
def awkward_quiz():
    """Every awkward text in every place of a question."""
    questions = []
    for n, text in enumerate(AWKWARD):
        pairs = ((text, "one"), ("other", text))
        questions += [
            Question(f"right-{n}", "definition", text, text, ("no", "never"), feedback=text),
            Question(f"wrong-{n}", "definition", f"Two\n\n{text}", "yes", (text,), lecture=text),
            Question(f"pairs-{n}", "matching", text, pairs=pairs, feedback=text),
        ]
    return Quiz("C/C++ <101>: a & b", "en", tuple(questions))


@pytest.fixture(scope="session")
def glossary():
    course = Course("Data structures", "en", (Lecture("w1", "Week 1", "Some words."),))
    concepts = (
        Concept("stack", ("LIFO",), "key", lecture="w1", seconds=65.0, definition="A pile."),
        Concept("List<int>", (), "key", definition="Costs $5/$6 if __init__ has x < y & z."),
        Concept("heap", (), "key"),
        Concept("queue", (), "key", definition="A line.", status="drop"),
        Concept("node", (), "term", definition="A place."),
        Concept("OR", (), "term", definition="Either.", status="keep"),
    )
    return Glossary(course, concepts, ())
