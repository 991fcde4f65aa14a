"""How many quiz questions are usable as they stand: python benchmarks/quiz.py

Draws questions from each real course and tallies the verdicts in `quiz_verdicts.json`, which holds
a digest of each question and none of its text. A drawn question with no verdict is printed for
judging, and nothing is published. Delete `benchmarks/work/quiz/` to draw from the current code.
"""

import json
import random
import sys
from collections import Counter
from functools import partial

from harness import DATA, HERE, WORK, publish, table
from pools import pooled_index
from textbooks import BOOKS, path_of

from coursemine.parallel import Workers
from coursemine.pipeline.extract import extract
from coursemine.pipeline.library import Library, leads_of
from coursemine.quiz.writer import write_questions
from coursemine.storage.manifest import digest

DRAWN, DRAWN_BORROWED = 30, 50
BOOK = "principles-economics-3e"
BOOK_SEEN_WITH_ARTICLES = "chemistry-2e"
FOLDER = WORK / "quiz"
VERDICTS = HERE / "quiz_verdicts.json"  # "usable", "weak" or "two answers"

METHOD = f"""\
# Quiz questions

    python benchmarks/quiz.py

`extract` and then `quiz`, with no corpus, dictionary or model. From each course, {DRAWN} questions
were drawn at random, or all if it gave fewer. The verdicts are **model-labelled**, by the model
that wrote the rules. A question is usable if a teacher could set it unedited: the stem is
grammatical and stands alone, it tests something that the course teaches, it gives nothing away, and
one choice alone fits. A matching question needs all that of every pair.

**The rules were developed while reading questions from the eight lecture courses**, and most give
so few that the draw is not new material. Only the textbook was unseen until it was judged."""
BORROWED = f"""\
## Definitions from articles

`build --index` asks an article's definition where the lecturer gives none that can be asked. Here
the index is the 8,807 pooled English articles, which have few of a course's concepts, and the
courses are the textbooks but for the one that was read while writing the rule. Of the questions
that this adds, {DRAWN_BORROWED} were drawn and judged as above."""
TOTAL = """\
Of all {judged} questions, {usable:.0%} were usable and {second:.1%} had a second right answer.
**The aims, 80% and under 5%, are missed**, and few courses give 30 questions."""


def courses():
    for folder in sorted((DATA / "subtitles").iterdir()):
        if folder.name != "odd":
            yield folder.name, folder
    FOLDER.mkdir(parents=True, exist_ok=True)
    lines = (DATA / "zh" / "lectures.jsonl").read_text(encoding="utf-8").splitlines(keepends=True)
    names = [json.loads(line)["course"] for line in lines]
    for name in sorted(set(names)):
        own = (line for line, other in zip(lines, names, strict=True) if other == name)
        (FOLDER / f"{name}.jsonl").write_text("".join(own), encoding="utf-8")
        yield name, FOLDER / f"{name}.jsonl"
    yield f"textbook: {BOOK}", DATA / "textbooks" / f"{BOOK}.jsonl"


def sample(questions, count):
    drawn = random.Random(1).sample(questions, min(count, len(questions)))
    return [[q.stem, q.answer, q.distractors, q.pairs] for q in drawn]


def kept(name, make):
    """What `make` returned, kept so that judging does not redo the work."""
    path = FOLDER / f"{name}.drawn.json"
    if not path.exists():
        path.write_text(json.dumps(make()), encoding="utf-8")
    return json.loads(path.read_text(encoding="utf-8"))


def draw(source):
    quiz = write_questions(extract(source, FOLDER / source.stem))
    return len(quiz.questions), sum(quiz.withheld.values()), sample(quiz.questions, DRAWN)


def draw_borrowed():
    library = Library.opened(pooled_index(), Workers())
    keys, with_article, added = 0, 0, []
    for book in (book for book in BOOKS if book != BOOK_SEEN_WITH_ARTICLES):
        glossary = extract(path_of(book), FOLDER / book)
        leads = leads_of(library.reading_for(glossary))
        keys += len(glossary.tier("key"))
        with_article += sum(concept.name in leads for concept in glossary.tier("key"))
        questions = write_questions(glossary, leads=leads).questions
        added += [q for q in questions if "Definition from" in q.feedback]
    return keys, with_article, len(added), sample(added, DRAWN_BORROWED)


def main():
    verdicts = json.loads(VERDICTS.read_text(encoding="utf-8"))
    unjudged = []

    def judged(drawn):
        marks = [digest(content)[:8] for content in drawn]
        unjudged.extend([m, *c] for m, c in zip(marks, drawn, strict=True) if m not in verdicts)
        tally = Counter(map(verdicts.get, marks))
        share = 100 * tally["usable"] / max(len(drawn), 1)
        return [len(drawn), tally["usable"], share, tally["two answers"]]

    rows = []
    for name, source in courses():
        *counts, drawn = kept(source.stem, partial(draw, source))
        rows.append([name, *counts, *judged(drawn)])
    *counts, drawn = kept("borrowed", draw_borrowed)
    borrowed = [*counts, *judged(drawn)]
    if unjudged:
        for question in unjudged:
            print(*filter(None, question), sep="\t")
        sys.exit(f"{len(unjudged)} questions have no verdict. Add them to {VERDICTS.name}.")
    header = ["judged", "usable", "% usable", "second answer"]
    asked, usable, second = (sum(row[column] for row in rows) for column in (3, 4, 6))
    publish(
        "quiz",
        METHOD,
        table(["course", "written", "withheld", *header], rows),
        TOTAL.format(judged=asked, usable=usable / asked, second=second / asked),
        BORROWED,
        table(["key concepts", "with an article", "questions added", *header], [borrowed]),
    )


if __name__ == "__main__":
    main()
