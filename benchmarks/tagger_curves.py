"""Learning curves of DS-MOCE's recipes: trained on EduNER's training text, scored on its dev set.

Takes about 45 minutes on two cores. A run that is stopped goes on where it was.
"""

import json
from functools import cache

import matplotlib.pyplot as plt
from harness import DATA, RESULTS, WORK, scorer, table
from result_pages import update_tables

from coursemine.course.read import read_course
from coursemine.dictionary.files import read_dictionary
from coursemine.dictionary.labels import distant_labels
from coursemine.storage.manifest import digest
from coursemine.tagger.labels import by_lecture
from coursemine.tagger.settings import Settings
from coursemine.tagger.training import train_model

BUDGET = {"layers": 12, "steps": 1000}
SCORED_AT = (100, 250, 500, 750, 1000)
RUNS = {"co": {"recipe": "co"}, "pul": {"recipe": "pul"}}


@cache
def dictionary():
    return read_dictionary(DATA / "zh/dictionary.csv")


@cache
def labelled(split):
    course = read_course(DATA / f"zh/eduner-{split}.jsonl")
    return by_lecture(course, distant_labels(course, dictionary(), "listed"))


def scores(found):
    """P, R and F1 of each dev sentence's spans against people's, and F1 against distant labels."""
    gold = scorer().read_records(DATA / "zh/eduner-dev.jsonl")
    mentions = [
        {"lecture": record["id"], "start": start, "end": end}
        for record, spans in zip(gold, found, strict=True)
        for start, end in spans
    ]
    distant = [r | {"spans": text.spans} for r, text in zip(gold, labelled("dev"), strict=True)]
    measured = scorer().spans(gold, mentions)
    agreement = scorer().spans(distant, mentions)["f1"]
    return [measured["precision"], measured["recall"], measured["f1"], agreement]


def curve(options):
    """`scores` at each step of `SCORED_AT`."""
    model = WORK / "tagger" / f"curve-{digest(BUDGET | options)[:12]}"
    kept = model.with_suffix(".json")
    points = json.loads(kept.read_bytes()) if kept.exists() else {}

    def watch(steps, tagger):
        if steps in SCORED_AT:
            points[str(steps)] = scores(tagger.spans([text.text for text in labelled("dev")]))
            kept.write_text(json.dumps(points), encoding="utf-8")
            print(options, steps, points[str(steps)], flush=True)

    if len(points) < len(SCORED_AT):
        settings = Settings(**BUDGET | options)
        print(train_model(labelled("train"), "zh", dictionary(), settings, model, {}, watch))
    return [points[str(steps)] for steps in SCORED_AT]


def plot(curves, labels):
    figure, axes = plt.subplots(1, 2, figsize=(9, 3.6), layout="constrained")
    titles = {2: "F1 against people's labels", 3: "F1 against the distant labels"}
    for panel, (column, title) in zip(axes, titles.items(), strict=True):
        for name, points in curves.items():
            panel.plot(SCORED_AT, [point[column] for point in points], "o-", label=name)
        panel.set(title=title, xlabel="steps", ylim=(0, None))
    axes[0].axhline(labels[2], color="grey", linestyle="--", label="distant labels")
    axes[0].legend(frameon=False)
    figure.savefig(RESULTS / "tagger-curves.png")


if __name__ == "__main__":
    curves = {name: curve(options) for name, options in RUNS.items()}
    labels = scores([text.spans for text in labelled("dev")])
    plot(curves, labels)
    rows = [["distant labels", *labels], *([name, *points[-1]] for name, points in curves.items())]
    update_tables("tagger-curves", table(["", "P", "R", "F1", "F1 against distant labels"], rows))
