"""How well terms and courses are given their disciplines.

    python benchmarks/disciplines.py [terms] [templates] [courses]

Each part's table is kept in benchmarks/work, so one can be measured again alone.
"""

import csv
import random
import sys
from collections import Counter
from dataclasses import replace

from harness import DATA, WORK, publish, scorer, table

from coursemine.course.catalogue import list_courses
from coursemine.course.read import read_course
from coursemine.dictionary.disciplines import infer_disciplines
from coursemine.dictionary.files import read_dictionary
from coursemine.pipeline.dictionary import classify_dictionary

FOLDER = WORK / "disciplines"
SCORED, FOR_TEMPLATES = 1000, 100
FEW, ALL = 500, None  # listed terms to learn from
T5 = "google-t5/t5-small"


def shuffled_rows(language):
    """The first 1,000 are scored. Every setting was chosen on later rows."""
    with (DATA / language / "dictionary.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    random.Random(0).shuffle(rows)
    return rows


def score(rows, classified):
    return scorer().disciplines({term: set(names) for term, *names in rows}, classified)["map"]


def classify(name, rows, scored, language, **options):
    """MAP on the `scored` rows, and the result. Every discipline is a candidate."""
    source, output = FOLDER / f"{name}-input.csv", FOLDER / f"{name}.csv"
    with source.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    names = sorted({name for _, *names in shuffled_rows(language) for name in names})
    result = classify_dictionary(source, output, disciplines=names, **options)
    return score(scored, scorer().read_rows(output)), result


def term_scores(language, runs):
    rows = shuffled_rows(language)
    scored, others = rows[:SCORED], rows[SCORED:]
    hidden = [[term] for term, *_ in scored]
    sizes = Counter(name for _, *names in others for name in names)
    constant = score(scored, [{"concept": term, **sizes} for term, *_ in scored])
    yield "the same ranking for every term, largest discipline first", len(others), constant
    yield (
        "`prompt`",
        0,
        classify(f"{language}-prompt", hidden, scored, language, method="prompt")[0],
    )
    for method, count in runs:
        listed = others[:count]
        name = f"{language}-{method}-{len(listed)}"
        precision, _ = classify(name, hidden + listed, scored, language, method=method)
        yield f"`{method}`", len(listed), precision


def terms():
    rows = [("Chinese", *row) for row in term_scores("zh", [("spelling", ALL), ("auto", ALL)])]
    runs = [("spelling", FEW), ("auto", FEW), ("spelling", ALL)]
    rows += [("English", *row) for row in term_scores("en", runs)]
    return (
        "## Terms\n\n"
        "MAP by `score.py disciplines` on 1,000 random terms whose disciplines were hidden, with "
        "the default models and templates. Weights and wordings were chosen on other terms of the "
        "same dictionaries. Another draw of 1,000 terms moves a figure by about one point. The "
        "paper reports 59.95 for prompts, on its own dictionary and with a far larger model.\n\n"
        + table(["dictionary", "method", "listed terms to learn from", "MAP"], rows)
    )


def templates():
    settings = {
        "Chinese, BERT, whole names": ("zh", {"whole_names": True}),
        "Chinese, BERT": ("zh", {}),
        "English, DistilBERT, whole names": ("en", {"whole_names": True}),
        "English, DistilBERT": ("en", {}),
        "English, T5-small": ("en", {"encoder": T5}),
    }
    columns = []
    for number, (language, options) in enumerate(settings.values()):
        rows = shuffled_rows(language)[:FOR_TEMPLATES]
        options |= {"method": "prompt", "templates": ["all"]}
        columns.append(classify(f"templates-{number}", rows, rows, language, **options)[1])
    rows = [
        [name, *(column.map_by_template[name] for column in columns)]
        for name in columns[0].map_by_template
    ]
    return (
        "## The paper's nine templates\n\n"
        "MAP on the first 100 of those terms, in the paper's order of merit. With so few terms, "
        'differences under about five points mean little. "Whole names" is `--whole-names`.\n\n'
        + table(["template", *settings], rows)
    )


def every_course():
    for path in sorted([*DATA.glob("textbooks/*.jsonl"), *DATA.glob("en/*.jsonl")]):
        yield read_course(path)
    yield read_course(DATA / "zh" / "eduner-dev.jsonl")
    yield from (entry.read() for entry in list_courses(DATA / "zh" / "lectures.jsonl"))
    yield from (
        read_course(path) for path in sorted(DATA.glob("subtitles/*")) if path.name != "odd"
    )


def courses():
    dictionaries = {code: read_dictionary(DATA / code / "dictionary.csv") for code in ("en", "zh")}
    rows, right = [], []
    for course in every_course():
        inferred = infer_disciplines(replace(course, disciplines=()), dictionaries[course.language])
        rows.append([course.name, ", ".join(course.disciplines), ", ".join(inferred)])
        if course.disciplines:
            right.append(inferred[0] in course.disciplines)
    return (
        "## Courses\n\n"
        f"The first inferred discipline is among the given ones for {sum(right)} of {len(right)} "
        "courses. The given ones are model-labelled, and the inference's few constants were "
        "chosen while looking at these same courses.\n\n"
        + table(["course", "given", "inferred"], rows)
    )


def main(asked):
    FOLDER.mkdir(parents=True, exist_ok=True)
    parts = {part: FOLDER / f"{part.__name__}.md" for part in (terms, templates, courses)}
    for part, path in parts.items():
        if not asked or part.__name__ in asked or not path.exists():
            path.write_text(part(), encoding="utf-8")
    publish(
        "disciplines",
        "# Disciplines of terms and courses",
        "`python benchmarks/disciplines.py`, on 2 cores of an AMD EPYC, shared with other jobs.",
        *(path.read_text(encoding="utf-8") for path in parts.values()),
    )


if __name__ == "__main__":
    main(sys.argv[1:])
