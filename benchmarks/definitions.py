"""Places and definitions: on real courses, on textbooks, and by the judge's verdicts.

    python benchmarks/definitions.py

If `work/definitions/verdicts.jsonl` is there (see `definition_samples.py`), it first replaces the
verdicts on the same methods and courses in `verdicts/definitions.jsonl`.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from statistics import fmean

import harness
from definition_courses import WORK, keyed_course
from fit_definitions import keyed_rankings, unseen_scorers
from keyed_courses import FIVE, score

from coursemine.course.clock import clock
from coursemine.definitions.explain import explain
from coursemine.storage.jsonl import write_jsonl

VERDICTS = harness.HERE / "verdicts" / "definitions.jsonl"

PLACES = """# Places and definitions

`python benchmarks/definitions.py`. Keys and verdicts are model-labelled. **The wordings, features
and prompts were written with these courses in view**, and the shipped ranker, which was fitted on
them, chose the concepts. ZH-OS is Chinese.

A core key concept's place is right from 30 s before a keyed explanation to its end; in untimed
ZH-OS, by lecture. Each course's weights were fitted on the other five. Textbooks are in
[glossary quality](glossary.md)."""

JUDGED = """A model that wrote none of the code judged a seeded sample of up to 20 definitions a
course, shuffled, beside the passage and without the method. `release` was judged in another sitting
than the other rows. *Good* says what the concept is and
stands alone; *wrong* would mislead. A concept with no definition is not good. Percentages are means
over courses. A *stretch* is a course's first 10,000 words or so; there, a definition that was
withheld leaves the quoted one."""


def place_scores(name, ranking, scorer):
    rows = [
        {"concept": c.name, "time": clock(c.seconds)}
        | {"tier": c.tier, "lecture": c.lecture, "definition": c.definition}
        for c in explain(ranking, scorer)
    ]
    return score.lectures(keyed_course(name).key, rows)


def places_table():
    rankings, rows = keyed_rankings(), {}
    for name, scorer in unseen_scorers(rankings).items():
        ours = place_scores(name, rankings[name], scorer)
        unfitted = place_scores(name, rankings[name], replace(scorer, place={"teaching": 1}))
        rows[name] = [ours["right_place"], unfitted["right_place"], ours["defined"]]
    rows["**mean of the first five**"] = list(map(fmean, zip(*map(rows.get, FIVE), strict=True)))
    header = ["course", "right place", "by the textbook network alone", "with a quote"]
    return harness.table(header, [[name, *figures] for name, figures in rows.items()])


def keep_verdicts():
    """Join the judge's verdicts to the draws. Quotes are the lectures' words, and are left out."""
    verdicts = {record["id"]: record for record in score.read_records(WORK / "verdicts.jsonl")}
    draws = score.read_records(WORK / "draws.jsonl")
    for draw in draws:
        for item in draw["items"]:
            item |= {field: verdicts[item["id"]][field] for field in ("verdict", "reason")}
            del item["passage"]
            if item["source"] == "quoted":
                del item["definition"]
    earlier = score.read_records(VERDICTS) if VERDICTS.exists() else []
    write_jsonl(VERDICTS, {(d["method"], d["course"]): d for d in earlier + draws}.values())


def judged_row(label, draws):
    counts = [Counter(item["verdict"] for item in draw["items"]) for draw in draws]
    total = sum(counts, Counter())
    good = [
        count["good"] / max(count.total(), 1) * draw["shown"] / draw["found"]
        for draw, count in zip(draws, counts, strict=True)
    ]
    wrong = [count["wrong"] / count.total() for count in counts if count]
    return [
        label,
        *(sum(draw[field] for draw in draws) for field in ("found", "shown")),
        " / ".join(str(total[verdict]) for verdict in ("good", "weak", "wrong")),
        100 * fmean(good),
        100 * fmean(wrong or [0]),
    ]


def judged_table():
    methods = defaultdict(list)
    for draw in score.read_records(VERDICTS):
        methods[draw["method"]].append(draw)
    rows = [
        judged_row(label, [draw for draw in draws if draw["course"] in courses])
        for method, draws in methods.items()
        for label, courses in ((method, FIVE), (f"{method}: Chinese", ["ZH-OS"]))
    ]
    header = ["method", "core found", "shown", "good / weak / wrong"]
    return harness.table([*header, "good, % of found", "wrong, % of shown"], rows)


if __name__ == "__main__":
    if (WORK / "verdicts.jsonl").exists():
        keep_verdicts()
    judged = [JUDGED, judged_table()] if VERDICTS.exists() else []
    harness.publish("definitions", PLACES, places_table(), *judged)
