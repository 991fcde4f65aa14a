"""The models behind `tagger.py`. Each is trained once, and its spans are kept for the next run."""

import json
import shutil
import time
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from harness import DATA, WORK, scorer

from coursemine.course.model import Course, Lecture, Mention
from coursemine.course.read import read_course
from coursemine.pipeline.train import train_tagger
from coursemine.storage.jsonl import write_jsonl
from coursemine.storage.manifest import digest
from coursemine.tagger.settings import SUPERVISED
from coursemine.tagger.tagging import tag_course

CORPORA = {
    "corruption": DATA / "en/acter-corp.jsonl",
    "dressage": DATA / "en/acter-equi.jsonl",
    "wind": DATA / "en/acter-wind.jsonl",
    "EduNER": DATA / "zh/eduner-dev.jsonl",
}
ACTER, EDUNER = ("corruption", "dressage", "wind"), ("EduNER",)

# Small enough for all the models of the study to be trained in a quarter of an hour on one core.
STUDY = {"layers": 1, "steps": 200, "batch_size": 4}

# Written for this page, since the corpora may not be quoted.
SAMPLES = {
    "en": (
        "A longer blade raises the tip speed ratio, so the gearbox of the wind turbine sees less "
        "torque.",
        "Before the canter, ride a half halt and keep the horse on the outside rein.",
        "Public officials who accept a bribe may also be tried for money laundering.",
    ),
    "zh": ("翻转课堂把在线学习和课堂讨论结合起来，教师再用学习分析调整教学设计。",),
}


class Run(NamedTuple):
    mentions: dict  # of each corpus
    samples: list  # mentions, with the sentence itself as their lecture
    seconds: float  # of CPU time for `train`


@cache
def course(corpus):
    return read_course(CORPORA[corpus])


@cache
def gold(corpus):
    return scorer().read_records(CORPORA[corpus])


def dictionary_path(corpus):
    return CORPORA[corpus].with_name("dictionary.csv")


@cache
def held_out(corpus):
    """The documents that supervised recipes never see: every fourth."""
    return {record["id"] for record in gold(corpus)[3::4]}


def scores(corpus, mentions, only=None):
    """Precision, recall and F1, in all documents or `only` in those with these ids."""
    records = [record for record in gold(corpus) if not only or record["id"] in only]
    found = scorer().spans(
        records, [m._asdict() for m in mentions if not only or m.lecture in only]
    )
    return found["precision"], found["recall"], found["f1"]


def studied(corpora, recipe, **options):
    return trained(corpora, recipe=recipe, **STUDY, **options)


def model_folder(corpora, **options):
    return WORK / "tagger" / f"{options['recipe']}-{digest([corpora, options])[:12]}"


def trained(corpora, also_tag=(), **options):
    """Train on the corpora together, and tag each. A killed run resumes from its checkpoint."""
    model = model_folder(corpora, **options)
    result = model.with_suffix(".json")
    if not result.exists():
        began = time.process_time()
        paths = [CORPORA[corpus] for corpus in corpora]
        courses = {corpus: course(corpus) for corpus in (*corpora, *also_tag)}
        if options["recipe"] in SUPERVISED:
            paths = list(map(_without_held_out, corpora))
            courses = {corpus: _held_out_course(corpus) for corpus in corpora}
        train_tagger(paths, model, dictionary=dictionary_path(corpora[0]), **options)
        seconds = time.process_time() - began
        mentions = {corpus: tag_course(each, model) for corpus, each in courses.items()}
        samples = tag_course(_sample_course(course(corpora[0]).language), model)
        result.write_text(json.dumps([mentions, samples, seconds]), encoding="utf-8")
        if STUDY.items() <= options.items():
            shutil.rmtree(model)
        print(
            options, f"{seconds:.0f} s", {c: scores(c, m) for c, m in mentions.items()}, flush=True
        )
    run = Run(*json.loads(result.read_bytes()))
    return run._replace(mentions={c: list(map(Mention._make, m)) for c, m in run.mentions.items()})


def _without_held_out(corpus):
    path = WORK / "tagger" / f"{corpus}-three-quarters.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    write_jsonl(path, (record for record in gold(corpus) if record["id"] not in held_out(corpus)))
    return path


def _held_out_course(corpus):
    lectures = [lecture for lecture in course(corpus).lectures if lecture.id in held_out(corpus)]
    return replace(course(corpus), lectures=tuple(lectures))


def _sample_course(language):
    return Course("samples", language, tuple(Lecture(text, "", text) for text in SAMPLES[language]))
