"""Whether a language model chooses concepts, or merges synonyms, better than the ranker alone.

    python benchmarks/model_choice.py --llm URL --llm-model NAME

About 20 minutes with a 3B model on two cores. Replies are kept, so a stopped run resumes.
"""

import argparse
from dataclasses import replace
from itertools import combinations, islice
from math import ceil

import harness
import numpy as np
from definition_courses import keyed_course, stretch
from fit_lectures import fit_lectures, samples_of
from keyed_courses import FIVE, KEYED, score
from model_choice_prompts import PROMPTS
from result_pages import update_tables
from scipy.special import logit

from coursemine.concepts.ranker import shipped_ranker
from coursemine.language import get_language
from coursemine.language.matching import TermMatcher
from coursemine.llm.choice import open_model
from coursemine.pipeline.glossary import find_concepts

REACH = 1.5  # times the key tier: the rows that the model is asked about
TOPICS = 10  # first rows, which tell the model the subject
LIST = 20  # terms to pick from at once
WEIGHTS = (0, 0.25, 0.5, 1)  # of the model's standardised opinion, beside the ranker's logit
CERTAINTIES = (1, 0.9, 0.7, 0.5)  # above which two names are merged; the first merges none


class Trial:
    """One course's stretch, ranked by a model that was fitted without the course."""

    def __init__(self, name, lecture_model, model):
        self.keyed = keyed_course(name).within(stretch(name).lectures)
        self.course, self.model = self.keyed.course, model
        self.language = get_language(self.course.language)
        self.prompts = PROMPTS[self.course.language]
        ranker = replace(shipped_ranker(self.course.language), lectures=lecture_model)
        glossary = find_concepts(self.course, ranker=ranker)
        self.size = len(glossary.tier("key"))
        ranked = sorted(glossary.concepts, key=lambda c: (c.tier != "key", -c.score))
        self.rows = ranked[: int(REACH * self.size)]
        self.topics = self.prompts.comma.join(row.name for row in ranked[:TOPICS])

    def scores(self, rows):
        """F1 and core R-precision, with as many key rows as the ranker chose."""
        blank = dict.fromkeys(("time", "lecture", "definition"), "")
        records = [
            blank | {"concept": row.name, "tier": "key" if rank < self.size else "term"}
            for rank, row in enumerate(rows)
        ]
        measured = score.lectures(self.keyed.key, records)
        return measured["f1"], measured["core_r_precision"]

    def yes(self, prompt, **fields):
        question, choices = prompt.format(topics=self.topics, **fields), self.prompts.yes_no
        odds = self.model.weigh(question, choices, system=self.prompts.system)
        return float(np.clip(odds[choices[0]], 1e-4, 1 - 1e-4))

    def by_name(self):
        return [logit(self.yes(self.prompts.name, term=row.name)) for row in self.rows]

    def by_use(self):
        texts = {lecture.id: lecture.text for lecture in self.course.lectures}
        before, after = self.prompts.context

        def yes(row):
            said = texts[row.lecture][max(row.offset - before, 0) : row.offset + after]
            return self.yes(self.prompts.use, term=row.name, said=" ".join(said.split()))

        return [logit(yes(row)) for row in self.rows]

    def by_list(self):
        """The terms come in the order in which they are taught, so that rank gives no hint."""
        numbers = {lecture.id: number for number, lecture in enumerate(self.course.lectures)}
        taught = sorted(self.rows, key=lambda row: (numbers[row.lecture], row.offset))
        picked = set()
        for part in np.array_split([row.name for row in taught], ceil(len(taught) / LIST)):
            terms, count = self.prompts.comma.join(part), len(part) // 3
            request = self.prompts.pick.format(topics=self.topics, terms=terms, count=count)
            reply = self.model.ask(request, system=self.prompts.pick_system, max_tokens=200)
            names = TermMatcher(self.language, ((name, name) for name in part.tolist()))
            picked |= {names.values[match.key] for match in islice(names.find(reply), 2 * count)}
        return [row.name in picked for row in self.rows]

    def reranked(self, *opinions):
        opinion = np.mean([(each - np.mean(each)) / (np.std(each) or 1) for each in opinions], 0)
        own = np.sort(logit([row.score for row in self.rows]))[::-1]  # falling, as the rows do
        orders = (np.argsort(-own - weight * opinion, kind="stable") for weight in WEIGHTS)
        return [self.scores([self.rows[at] for at in order]) for order in orders]

    def merging(self):
        """Asks about the key rows that share a word's stem. The lower of two synonyms goes."""
        stems = {row: {w[:5] for w in self.language.words(row.name.lower())} for row in self.rows}
        same = {
            (one, other): self.yes(self.prompts.same, one=one.name, other=other.name)
            for one, other in combinations(self.rows[: self.size], 2)
            if stems[one] & stems[other]
        }
        merged = ({pair[1] for pair in same if same[pair] > least} for least in CERTAINTIES)
        return [self.scores([row for row in self.rows if row not in gone]) for gone in merged]

    def merging_by_key(self):
        gone = {other for one, other in combinations(self.rows, 2) if self.is_same(one, other)}
        return [self.scores([row for row in self.rows if row not in gone])]

    def is_same(self, one, other):
        entry = self.keyed.entry_for(one.name)
        return entry is not None and entry is self.keyed.entry_for(other.name)


METHODS = {
    "the ranker alone": lambda trial: [trial.scores(trial.rows)],
    "synonyms merged by the key: the most that merging can give": Trial.merging_by_key,
    "merges two names that it calls the same": Trial.merging,
    "picks the main concepts from a list": lambda trial: trial.reranked(trial.by_list()),
    "judges a name, after ten examples": lambda trial: trial.reranked(trial.by_name()),
    "judges a name beside the lecturer's words": lambda trial: trial.reranked(trial.by_use()),
    "those three together": lambda t: t.reranked(t.by_list(), t.by_name(), t.by_use()),
}


def unseen(sweeps):
    """Each course's scores, under the setting that is best on the others."""
    sweeps = np.array(sweeps)  # course, setting, measure
    others = (sweeps.sum(axis=0) - sweeps).sum(axis=2)
    return sweeps[np.arange(len(sweeps)), others.argmax(axis=1)]


def main(options):
    samples = {name: samples_of(keyed_course(name)) for name in KEYED}
    with open_model(options.llm, options.llm_model, harness.WORK / "model-choice") as model:
        trials = [
            Trial(name, fit_lectures([s for n in KEYED if n != name for s in samples[n]]), model)
            for name in FIVE
        ]
        rows = []
        for label, method in METHODS.items():
            sweeps = list(map(method, trials))
            print(label, np.mean(sweeps, axis=0).round(1).tolist(), flush=True)
            scores = unseen(sweeps)
            rows.append([label, *scores.mean(axis=0).tolist(), *scores[-1].tolist()])
    header = [model.name, "`key` F1", "core R-precision", "Chinese: F1", "R-precision"]
    update_tables("model-choice", harness.table(header, rows))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--llm", required=True)
    parser.add_argument("--llm-model")
    main(parser.parse_args())
