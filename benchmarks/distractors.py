"""Score `coursemine distractors`: python benchmarks/distractors.py

Finished steps are kept in `benchmarks/work/distractors/`: delete it to redo them.
"""

import json
import subprocess

from harness import COURSEMINE, DATA, WORK, publish, scorer, table
from pools import pooled_index, science_seeds

BOOKS = ("anatomy-and-physiology-2e", "psychology-2e")
FOLDER = WORK / "distractors"
SCORES = {
    "p_at_1": "precision at 1",
    "f1_at_3": "F1 at 3",
    "ndcg_at_10": "NDCG at 10",
    "recall_at_100": "recall at 100",
}

METHOD = """\
# Distractors

    python benchmarks/distractors.py

Percentages from the independent scorer, on the command's output. A proposal counts only if it
equals one of the author's distractors but for case. Recall at 100 is over one-word answers and
distractors.

The rankers were fitted on ARC's questions alone, less those that recur in a scored set, with a
science harvest and OpenStax's biology and chemistry books as the text. Some SciQ questions derive
from open textbooks like these. Signals were chosen on DGen, which shares sources with SciQ. SciQ
and the textbooks' questions were each scored once or twice during development."""
SCIQ = """\
## SciQ

1,000 questions (Welbl et al. 2017). The corpus is {articles:,} articles ({words:.1f} million
words), harvested from the pooled English articles with 100 random science articles as seeds."""
TEXTBOOKS = """\
## Textbooks

The {questions} questions of two OpenStax books whose answers have up to three words, with the
book as the course. Each corpus is 300 articles of the pool, with the book as seeds."""


def read_questions(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def made(name, *command):
    """The output of a command, which runs only if that is missing."""
    path = FOLDER / name
    if not path.exists():
        subprocess.run([*COURSEMINE, *map(str, command), "-o", str(path)], check=True)
    return path


def extracted(book):
    return made(book, "extract", DATA / "textbooks" / f"{book}.jsonl")


def proposed(name, questions, *options):
    """The command sees the questions without their distractors."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    unlabelled = ({key: q[key] for key in ("id", "question", "answer")} for q in questions)
    asked = FOLDER / f"{name}.questions.jsonl"
    asked.write_text("".join(json.dumps(q) + "\n" for q in unlabelled), encoding="utf-8")
    return read_questions(made(f"{name}.jsonl", "distractors", asked, *options))


def science_corpus():
    return made("science", "harvest", pooled_index(), "--seeds", science_seeds(), "-k", 1600)


def sciq():
    corpus = science_corpus()
    questions = read_questions(DATA / "questions" / "sciq.jsonl")
    runs = {
        "corpus, base install": ("base", "--corpus", corpus, "--no-neural"),
        "corpus, with the extra": ("neural", "--corpus", corpus),
    }
    rows = []
    for label, (name, *options) in runs.items():
        scores = scorer().distractors(questions, proposed(f"sciq-{name}", questions, *options))
        rows.append([label, *map(scores.get, SCORES)])
    texts = [article["text"] for article in read_questions(corpus / "corpus.jsonl")]
    size = {"articles": len(texts), "words": sum(len(text.split()) for text in texts) / 1e6}
    return SCIQ.format(**size), table(["sources", *SCORES.values()], rows)


def textbooks():
    asked = {
        book: [
            question
            for question in read_questions(DATA / "textbooks" / "questions" / f"{book}.jsonl")
            if len(question["answer"].split()) <= 3
        ]
        for book in BOOKS
    }
    everything = [question for questions in asked.values() for question in questions]

    def harvested(book):
        seeds = DATA / "textbooks" / f"{book}.jsonl"
        return made(f"{book}-corpus", "harvest", pooled_index(), "--seeds", seeds, "-k", 300)

    runs = {
        "course, base install": ("base", lambda _: ["--no-neural"]),
        "course and corpus, base install": (
            "corpus",
            lambda book: ["--no-neural", "--corpus", harvested(book)],
        ),
        "course, with the extra": ("neural", lambda _: []),
    }
    rows = []
    for label, (name, options) in runs.items():
        output = []
        for book, questions in asked.items():
            course = extracted(book)
            output += proposed(f"{book}-{name}", questions, "--course", course, *options(book))
        each = [scorer().distractors(questions, output)["p_at_1"] for questions in asked.values()]
        rows.append([label, *map(scorer().distractors(everything, output).get, SCORES), *each])
    header = ["sources", *SCORES.values(), "anatomy, at 1", "psychology, at 1"]
    return TEXTBOOKS.format(questions=len(everything)), table(header, rows)


if __name__ == "__main__":
    publish("distractors", METHOD, *sciq(), *textbooks())
