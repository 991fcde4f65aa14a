"""What a dictionary, a tagger and an index add to the glossaries of real courses.

    python benchmarks/resources.py [options_table] [signals_table] [links_table]

Taggers, indexes and harvests are kept in `work/resources/`.
"""

import logging
import sys
from collections import Counter
from dataclasses import replace
from functools import cache, cached_property
from itertools import islice
from statistics import fmean

import harness
import numpy as np
import wiki_links
from definition_courses import keyed_course
from fit_lectures import fit_lectures, samples_of
from keyed_courses import FIVE, KEYED, score
from pools import FILES
from result_pages import update_tables
from textbooks import BOOKS, path_of

import coursemine
from coursemine.concepts.candidate_table import weigh_candidates
from coursemine.concepts.ranker import shipped_ranker
from coursemine.concepts.ranking import rank_candidates
from coursemine.concepts.transcript import tokenise
from coursemine.corpus.documents import read_documents
from coursemine.corpus.words import without_qualifier
from coursemine.dictionary.disciplines import course_disciplines
from coursemine.dictionary.files import read_dictionary
from coursemine.dictionary.learning import by_spelling
from coursemine.encoders.sentences import SentenceEncoder, default_encoder
from coursemine.language.matching import TermMatcher
from coursemine.storage.jsonl import read_jsonl, write_jsonl
from coursemine.tagger.tagging import tag_course

WORK = harness.WORK / "resources"
WEIGHTS = (-1.0, -0.5, -0.25, 0.0, 0.25, 0.5, 1.0)
LIKELIEST = 600  # candidates that get a vector or a discipline; the rest are out of reach
ARTICLES = 200  # of a harvest, read as background
RARE = 3  # uses


@cache
def dictionary(code):
    return read_dictionary(harness.DATA / code / "dictionary.csv")


@cache
def tagger(code):
    """`train` with its defaults on all the real lectures in this language."""
    folder, data = WORK / f"tagger-{code}", harness.DATA
    if not (folder / "manifest.json").exists():
        courses = [path for path in sorted(data.glob("subtitles/*")) if path.name != "odd"]
        if code == "zh":
            records = score.read_records(data / "zh/lectures.jsonl")
            courses = sorted({WORK / f"{record['course']}.jsonl" for record in records})
            for path in courses:
                write_jsonl(path, (r for r in records if r["course"] == path.stem))
        coursemine.train_tagger(courses, folder, dictionary=data / code / "dictionary.csv")
    return folder


@cache
def articles(code):
    """The Wikipedia sample and, in English, the textbooks' sections without their labels."""
    files = [harness.DATA / "wikipedia" / name for name in FILES[code]]
    if code == "en":
        sections = [record for book in BOOKS for record in score.read_records(path_of(book))]
        plain = [
            {"id": f"s{n}", "title": s["title"], "text": s["text"]} for n, s in enumerate(sections)
        ]
        files.append(WORK / "sections.jsonl")
        write_jsonl(files[-1], plain)
    if not (WORK / code / "manifest.json").exists():
        coursemine.index(files, WORK / code)
    return WORK / code, [r["title"] for file in files for _, r in read_jsonl(file)]


def harvest_of(keyed):
    folder = WORK / keyed.name
    if not (folder / "dictionary.csv").exists():
        index = articles(keyed.course.language)[0]
        coursemine.harvest(index, folder, seeds=keyed.course, k=ARTICLES)
        coursemine.build_dictionary(folder, folder / "dictionary.csv", discipline="subject")
    return folder


class Trial:
    """One course, ranked by a model that was fitted without it, and the evidence from outside."""

    def __init__(self, keyed, model):
        self.keyed, code = keyed, keyed.course.language
        course = replace(
            keyed.course, disciplines=course_disciplines(keyed.course, dictionary(code))
        )
        self.transcript = tokenise(course)
        self.language = self.transcript.language
        self.ranker = replace(shipped_ranker(code), lectures=model)
        self.plain = self.weighed()
        self.forms = self.plain.found.normal_forms
        self.top = np.argsort(-self.plain.logit)[:LIKELIEST]

    @cached_property
    def tagged(self):
        return tag_course(self.transcript.course, tagger(self.language.code))

    def weighed(self, terms=None, tagged=None):
        return weigh_candidates(self.transcript, self.ranker, terms, tagged)

    def r_precision(self, table):
        rows = [{"concept": c.name, "tier": ""} for c in rank_candidates(table).concepts]
        return score.lectures(self.keyed.key, rows)["core_r_precision"]

    def holds(self, terms):
        """The percentage of the core concepts that `terms` name."""
        forms, core = (
            set(map(self.language.normal_form, terms)),
            [e for e in self.keyed.key if e["core"]],
        )
        names = (map(self.language.normal_form, (e["concept"], *e["aliases"])) for e in core)
        return 100 * fmean(not forms.isdisjoint(each) for each in names)

    def options(self):
        """For each option as it ships: the core concepts that it holds, and the R-precision."""
        terms, mined = (
            dictionary(self.language.code),
            read_dictionary(harvest_of(self.keyed) / "dictionary.csv"),
        )
        spans = {mention.concept for mention in self.tagged}
        unfiltered = tokenise(replace(self.keyed.course, disciplines=()))
        return {
            "none": (0, self.r_precision(self.plain)),
            "`--dictionary`": (self.holds(terms.terms), self.r_precision(self.weighed(terms))),
            "`--model`, without its dictionary": (
                self.holds(spans),
                self.r_precision(self.weighed(None, self.tagged)),
            ),
            "both": (
                self.holds({*terms.terms, *spans}),
                self.r_precision(self.weighed(terms, self.tagged)),
            ),
            "`--dictionary` from the harvest": (
                self.holds(mined.terms),
                self.r_precision(weigh_candidates(unfiltered, self.ranker, mined)),
            ),
        }

    def among(self, terms):
        forms = set(map(self.language.normal_form, terms))
        return np.array([form in forms for form in self.forms])

    def at_top(self, values):
        """Standardised values for the likeliest candidates."""
        column = np.zeros(len(self.forms))
        column[self.top] = (values - np.mean(values)) / np.std(values) / 2
        return column

    def signals(self):
        terms, found = dictionary(self.language.code), self.plain.found
        own = terms.belonging(self.transcript.course.disciplines)
        listed, anywhere = self.among(np.array(terms.terms, object)[own]), self.among(terms.terms)
        is_phrase, likeliest = np.less(*found.typical_span), [self.forms[t] for t in self.top]
        columns = [terms.disciplines.index(d) for d in self.transcript.course.disciplines]
        placed = ~terms.unplaced
        guessed = by_spelling(
            np.array(terms.terms)[placed].tolist(),
            terms.probabilities[placed],
            likeliest,
            self.language,
        )
        vectors = SentenceEncoder(default_encoder(self.language)).encode(likeliest)
        best = vectors[: LIKELIEST // 10]
        neighbours = np.sort(vectors @ best.T, axis=1)[:, -6:-1].mean(axis=1)
        said = Counter(self.language.normal_form(mention.concept) for mention in self.tagged)
        titles = map(without_qualifier, articles(self.language.code)[1])
        using = self.articles_using()
        return {
            "listed in the course's discipline": listed,
            "listed, and said rarely": listed & (found.counts <= RARE),
            "listed, and a phrase or compound": anywhere & is_phrase,
            "listed only in other disciplines": anywhere & ~listed,
            "the classifier's score for the discipline": self.at_top(
                guessed[:, columns].max(axis=1) - guessed.mean(axis=1)
            ),
            "share of uses that the tagger marks": np.minimum(
                [said[form] for form in self.forms] / found.counts, 1
            ),
            "vector near the best concepts'": self.at_top(neighbours),
            "an article's title": self.among(titles),
            "articles of the harvest that use it": np.log1p(using) / 2,
            "used in the harvest, and a phrase": (using > 0) & is_phrase,
        }

    def link_signals(self):
        links = wiki_links.keyphraseness()
        return {
            "a link's text": self.among(links),
            "share of its articles that link it": 2
            * np.array([links.get(f, 0) for f in self.forms]),
            "redirects or links to the same article as a likelier term": 10 * self.second_names(),
        }

    def second_names(self):
        """The likeliest candidates that name the same article as a likelier one."""
        ranks = {self.forms[term]: rank for rank, term in enumerate(self.top)}
        groups = ({target, *names} & ranks.keys() for target, names in wiki_links.aliases().items())
        return self.among(form for group in groups for form in sorted(group, key=ranks.get)[1:])

    def articles_using(self):
        matcher = TermMatcher(self.language)
        for form in self.forms:
            matcher.add(form, None)
        texts = (each.text for each in islice(read_documents(harvest_of(self.keyed)), ARTICLES))
        uses = Counter(key for text in texts for key in {m.key for m in matcher.find_all(text)})
        return np.array([uses[form] for form in self.forms])

    def sweep(self, signal):
        tables = (replace(self.plain, logit=self.plain.logit + w * signal) for w in WEIGHTS)
        return np.array(list(map(self.r_precision, tables)))


def options_table(trials):
    results = [trials[name].options() for name in FIVE]
    rows = [
        [
            option,
            fmean(r[option][0] for r in results),
            fmean(r[option][1] for r in results),
            *map(float, results[-1][option]),
        ]
        for option in results[0]
    ]
    return harness.table(["", "core held", "R-precision", "Chinese: held", "R-precision"], rows)


def gains_of(trials, signals):
    """Each signal's gain for each course, with the weight that is best on the other courses."""
    for signal in signals[FIVE[0]]:
        sweeps = {name: trials[name].sweep(own[signal]) for name, own in signals.items()}
        gains = {name: sweep - sweep[WEIGHTS.index(0)] for name, sweep in sweeps.items()}
        total = sum(gains.values())
        print(signal, np.round(total / len(gains), 1), flush=True)
        yield signal, [float(gains[n][np.argmax(total - gains[n])]) for n in FIVE if n in gains]


def signals_table(trials):
    signals = {name: trial.signals() for name, trial in trials.items()}
    rows = [[signal, fmean(gains), gains[-1]] for signal, gains in gains_of(trials, signals)]
    return harness.table(["signal", "gain", "Chinese"], rows)


def links_table(trials):
    english = {name: trial for name, trial in trials.items() if trial.language.code == "en"}
    signals = {name: trial.link_signals() for name, trial in english.items()}
    held = fmean(trials[name].holds(wiki_links.keyphraseness()) for name in FIVE if name in english)
    rows = [[signal, held, fmean(gains)] for signal, gains in gains_of(trials, signals)]
    return harness.table(["signal", "core held", "gain"], rows)


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    WORK.mkdir(parents=True, exist_ok=True)
    samples = {name: samples_of(keyed_course(name)) for name in KEYED}
    trials = {
        name: Trial(
            keyed_course(name).without_decks(),
            fit_lectures([s for other in KEYED if other != name for s in samples[other]]),
        )
        for name in KEYED
    }
    parts = (options_table, signals_table, links_table)
    asked = sys.argv[1:] or [part.__name__ for part in parts]
    update_tables("resources", *(p(trials) if p.__name__ in asked else None for p in parts))
