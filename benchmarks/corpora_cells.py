"""The articles behind the corpus benchmark, and the two measures of a corpus, each cached."""

import json
import random
from collections import Counter
from dataclasses import asdict
from functools import cached_property

from harness import DATA, WORK, scorer

from coursemine.language import get_language
from coursemine.lexical.fasttext import Settings, fit_fasttext, word_vectors
from coursemine.lexical.ngram.kneser_ney import train_model
from coursemine.lexical.ngram.model import BackoffModel, score_models
from coursemine.lexical.sentences import sentence_words
from coursemine.lexical.vector_files import load_vectors, save_vectors
from coursemine.storage.jsonl import read_jsonl
from coursemine.storage.manifest import digest

FOLDER = WORK / "corpora"
SUBJECTS = ("Science", "Geography", "History")
QUESTION_SETS = {"sciq": "SciQ", "arc": "ARC"}
HELD_OUT_SHARE = 0.15
MIN_COUNT = 5
ENGLISH = get_language("en")


def records(path):
    return [record for _, record in read_jsonl(path)]


def shuffled(ids):
    ids = sorted(ids)
    return random.Random(0).sample(ids, len(ids))


class Articles:
    """The pooled English articles, split into a pool and each subject's held-out articles."""

    def __init__(self):
        names = ("wikispeedia", "enwiki2018-unlabelled")
        found = (r for name in names for r in records(DATA / "wikipedia" / f"{name}.jsonl.gz"))
        self.records = {record["id"]: record for record in found}
        labelled = {subject: shuffled(self._labelled(subject)) for subject in SUBJECTS}
        self.held_out = {s: ids[: int(len(ids) * HELD_OUT_SHARE)] for s, ids in labelled.items()}
        # By title, since the two collections hold some articles in two editions.
        hidden = {self._title(id) for ids in self.held_out.values() for id in ids}
        self.pool = shuffled(id for id in self.records if self._title(id) not in hidden)
        self.labelled = {
            subject: [id for id in ids if self._title(id) not in hidden]
            for subject, ids in labelled.items()
        }
        self._lines = {}

    def _title(self, id):
        return self.records[id]["title"].casefold()

    def _labelled(self, subject):
        for id, record in self.records.items():
            if any(label.split("/")[0] == subject for label in record.get("labels") or ()):
                yield id

    def lines(self, id):
        if id not in self._lines:
            sentences = sentence_words([self.records[id]["text"]], ENGLISH)
            self._lines[id] = list(map(" ".join, sentences))
        return self._lines[id]

    def sentences(self, ids):
        return (line.split() for id in ids for line in self.lines(id))

    def words(self, ids):
        return sum(line.count(" ") + 1 for id in ids for line in self.lines(id))

    def cut(self, ids, words):
        """The first articles that have this many words between them; None if all have fewer."""
        for count, id in enumerate(ids, 1):
            if (words := words - self.words([id])) <= 0:
                return ids[:count]
        return None

    @cached_property
    def vocabulary(self):
        counts = Counter()
        for words in self.sentences(self.pool):
            counts.update(words)
        return [word for word, count in counts.items() if count >= MIN_COUNT]


def perplexities(articles, ids):
    """The perplexity of each subject's held-out articles under a trigram model of `ids`."""
    path = FOLDER / f"{digest([ids, articles.held_out, articles.vocabulary])[:16]}.json"
    if not path.exists():
        arpa = path.with_suffix(".arpa")
        train_model(articles.sentences(ids), arpa, vocabulary=articles.vocabulary)
        model = BackoffModel(arpa)
        arpa.unlink()
        scores = {
            subject: score_models([model], articles.sentences(held_out))[0].perplexity
            for subject, held_out in articles.held_out.items()
        }
        path.write_text(json.dumps(scores))
    return json.loads(path.read_text())


def vectors(articles, ids, epochs):
    settings = Settings(epochs=epochs)
    path = FOLDER / f"{digest([ids, asdict(settings)])[:16]}.vec"
    if not path.exists():
        # In rank order, the least relevant articles would have the last word in each epoch.
        model = fit_fasttext(articles.sentences(shuffled(ids)), ENGLISH, settings)
        save_vectors(word_vectors(model), path)
    return load_vectors(path)


def recall(model, name):
    """The share of one-word human distractors among a one-word answer's 100 nearest words."""
    questions = [q for q in records(DATA / "questions" / f"{name}.jsonl") if " " not in q["answer"]]
    proposed = [
        {"id": q["id"], "distractors": [word for word, _ in model.neighbours(q["answer"], 100)]}
        for q in questions
    ]
    return scorer().distractors(questions, proposed)["recall_at_100"]
