"""How many quiz questions are usable as they stand: python benchmarks/quiz.py

Draws questions from each real course and tallies the verdicts in `quiz_verdicts.json`, which holds
a digest of each question and none of its text. A drawn question with no verdict is printed for
judging, and nothing is published. Delete `benchmarks/work/quiz/` to draw from the current code.
"""

import json
import random
import sys
from collections import Counter

from harness import DATA, HERE, WORK, publish, table

from coursemine.pipeline.extract import extract
from coursemine.pipeline.quiz import quiz_from_glossary
from coursemine.storage.manifest import digest

DRAWN = 30
BOOK = "principles-economics-3e"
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


def draw(source):
    """A course's counts and its drawn questions, kept so that judging does not redo the work."""
    path = FOLDER / f"{source.stem}.drawn.json"
    if not path.exists():
        quiz = quiz_from_glossary(extract(source, FOLDER / source.stem))
        drawn = random.Random(1).sample(quiz.questions, min(DRAWN, len(quiz.questions)))
        contents = [[q.stem, q.answer, q.distractors, q.pairs] for q in drawn]
        kept = [len(quiz.questions), sum(quiz.withheld.values()), contents]
        path.write_text(json.dumps(kept), encoding="utf-8")
    return json.loads(path.read_text(encoding="utf-8"))


def main():
    verdicts = json.loads(VERDICTS.read_text(encoding="utf-8"))
    rows, unjudged = [], 0
    for name, source in courses():
        written, withheld, drawn = draw(source)
        tally = Counter()
        for content in drawn:
            mark = digest(content)[:8]
            tally[verdicts.get(mark)] += 1
            if mark not in verdicts:
                print(name, mark, *filter(None, content), sep="\t")
        unjudged += tally[None]
        share = 100 * tally["usable"] / max(len(drawn), 1)
        counts = [written, withheld, len(drawn)]
        rows.append([name, *counts, tally["usable"], share, tally["two answers"]])
    if unjudged:
        sys.exit(f"{unjudged} questions have no verdict. Add them to {VERDICTS.name}.")
    header = ["course", "written", "withheld", "judged", "usable", "% usable", "second answer"]
    judged, usable, second = (sum(row[column] for row in rows) for column in (3, 4, 6))
    total = TOTAL.format(judged=judged, usable=usable / judged, second=second / judged)
    publish("quiz", METHOD, table(header, rows), total)


if __name__ == "__main__":
    main()
