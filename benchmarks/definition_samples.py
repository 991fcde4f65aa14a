"""Draw the definitions that a judge reads: quoted, written by a model, and an earlier release's.

    python benchmarks/definition_samples.py --llm URL --llm-model NAME [--written COURSE...]
                                            [--release SRC]

It writes `work/definitions/items.jsonl`, shuffled and without the methods, for the judge, who adds
`verdict` and `reason` to each `id` in `verdicts.jsonl`. Then `definitions.py` scores them.
The model's replies are kept beside each stretch, so a stopped run resumes.
"""

import argparse
import hashlib
import json
import os
import subprocess
import sys
from dataclasses import asdict, replace

from definition_courses import WORK, entries_of, keyed_course, stretch
from fit_definitions import keyed_rankings, unseen_scorers
from keyed_courses import FIVE, ORIGINAL, TRANSLATIONS

from coursemine.concepts.model import Concept, Passage
from coursemine.concepts.ranking import rank_concepts
from coursemine.definitions.clauses import Clauses
from coursemine.definitions.explain import explain
from coursemine.definitions.passages import passage_around
from coursemine.language import get_language
from coursemine.llm.choice import open_model
from coursemine.pipeline.writing import write_definitions
from coursemine.storage.jsonl import write_jsonl

SEED = 3
SAMPLE = 20  # of each course, for each method
CONTEXT = 0.5  # the judge also sees this many of the longest sentences on each side of a passage

_IN_THE_RELEASE = """
import json, sys
from coursemine.concepts import glossary  # where release 2b4f5c0 has it
from coursemine.course.model import Course, Cue, Lecture
course = json.load(sys.stdin)
lectures = tuple(
    Lecture(l["id"], l["title"], l["text"], tuple(Cue(*cue) for cue in l["cues"]))
    for l in course["lectures"]
)
key = glossary.find_concepts(Course(course["name"], course["language"], lectures)).tier("key")
print(json.dumps([vars(concept) for concept in key]))
"""


def seeded(*parts):
    return hashlib.sha256(repr((SEED, *parts)).encode()).hexdigest()[:10]


def core_found(name, course, concepts):
    """The key tier's core concepts that these lectures explain, in a seeded order."""
    ids, key = {lecture.id for lecture in course.lectures}, [c for c in concepts if c.tier == "key"]
    found = [
        (seeded(entry["concept"]), key[number])
        for number, entry in entries_of(name, key)
        if entry["core"] and any(place["lecture"] in ids for place in entry["places"])
    ]
    return [concept for _, concept in sorted(found, key=lambda pair: pair[0])]


def released(source, course):
    """The key concepts of the release whose `src` folder is `source`, each given a passage."""
    language, lectures = get_language(course.language), {at.id: at for at in course.lectures}
    printed = subprocess.check_output(
        [sys.executable, "-c", _IN_THE_RELEASE],
        input=json.dumps(asdict(course)),
        env=os.environ | {"PYTHONPATH": source},
        text=True,
    )
    for concept in (Concept(**fields) for fields in json.loads(printed)):
        clauses, term = Clauses(lectures[concept.lecture], language), concept.offset
        span = passage_around(clauses, (term, term + 1), [], language)
        yield replace(concept, passage=Passage(concept.lecture, *span))


def draw(method, name, course, concepts):
    """How many of `concepts` have a definition, and a sample of those."""
    lectures = {lecture.id: lecture for lecture in course.lectures}
    margin = int(CONTEXT * get_language(course.language).longest_sentence)
    shown = [concept for concept in concepts if concept.definition]
    items = [
        {
            "id": seeded(name, concept.name, concept.definition),
            "concept": concept.name,
            "definition": concept.definition,
            "passage": lectures[lecture].text[max(start - margin, 0) : end + margin],
            "lecture": lecture,
            "seconds": concept.seconds,
            "source": concept.definition_source or "quoted",
        }
        for concept in shown[:SAMPLE]
        for lecture, start, end in [concept.passage]
    ]
    counts = {"found": len(concepts), "shown": len(shown)}
    return {"method": method, "course": name, **counts, "items": items}


def main(options):
    rankings = keyed_rankings()
    scorers, draws = unseen_scorers(rankings), []
    for name in TRANSLATIONS:
        rankings[name], scorers[name] = rank_concepts(keyed_course(name).course), scorers[ORIGINAL]
    for name in FIVE + TRANSLATIONS:
        course = keyed_course(name).course
        quoted = core_found(name, course, explain(rankings[name], scorers[name]))
        draws.append(draw("default", name, course, quoted))
        if options.release and name in FIVE:
            earlier = core_found(name, course, list(released(options.release, course)))
            draws.append(draw("release", name, course, earlier))
    for name in options.written if options.llm else ():
        course = stretch(name)
        quoted = core_found(name, course, explain(rank_concepts(course), scorers[name]))[:SAMPLE]
        print(f"{name}: writing {len(quoted)} definitions", flush=True)
        with open_model(options.llm, options.llm_model, WORK / name) as model:
            written = write_definitions(course, quoted, model, None, WORK / name)
        draws.append(draw("default, stretch", name, course, quoted))
        draws.append(draw(f"{options.llm_model}, stretch", name, course, written))

    write_jsonl(WORK / "draws.jsonl", draws)
    blind = {
        item["id"]: {"course": each["course"]}
        | {field: item[field] for field in ("id", "concept", "definition", "passage")}
        for each in draws
        for item in each["items"]
    }
    write_jsonl(WORK / "items.jsonl", (blind[name] for name in sorted(blind)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--llm")
    parser.add_argument("--llm-model")
    parser.add_argument("--written", nargs="+", default=FIVE + TRANSLATIONS, metavar="COURSE")
    parser.add_argument("--release", help="the src folder of an earlier release")
    main(parser.parse_args())
