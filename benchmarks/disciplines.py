"""How well terms and courses are given their disciplines.

    python benchmarks/disciplines.py [terms] [templates] [courses]

Name some parts to measure only those.
"""

import csv
import random
import sys
from collections import Counter
from dataclasses import replace

from harness import DATA, WORK, scorer, table
from result_pages import update_tables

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
    yield "largest discipline first", len(others), constant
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
    runs = [("spelling", FEW), ("auto", FEW), ("spelling", ALL), ("auto", ALL)]
    rows += [("English", *row) for row in term_scores("en", runs)]
    return table(["dictionary", "method", "listed terms", "MAP"], rows)


def templates():
    settings = {
        "Chinese": [("zh", {"whole_names": True}), ("zh", {})],
        "English": [("en", {"whole_names": True}), ("en", {})],
        "English, T5-small": [("en", {"encoder": T5})],
    }

    def precisions(language, options):
        rows = shuffled_rows(language)[:FOR_TEMPLATES]
        options |= {"method": "prompt", "templates": ["all"]}
        return classify("templates", rows, rows, language, **options)[1].map_by_template

    columns = [[precisions(*run) for run in runs] for runs in settings.values()]
    rows = [
        [name, *("/".join(f"{run[name]:.1f}" for run in runs) for runs in columns)]
        for name in columns[0][0]
    ]
    return table(["template", *settings], rows)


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
    right = {code: [] for code in dictionaries}
    for course in every_course():
        inferred = infer_disciplines(replace(course, disciplines=()), dictionaries[course.language])
        print(course.name, course.disciplines, inferred)
        if course.disciplines:
            right[course.language].append(inferred[0] in course.disciplines)
    return table(["English", "Chinese"], [[f"{sum(r)} of {len(r)}" for r in right.values()]])


def main(asked):
    FOLDER.mkdir(parents=True, exist_ok=True)
    parts = (terms, templates, courses)
    update_tables(
        "disciplines", *(p() if p.__name__ in asked or not asked else None for p in parts)
    )


if __name__ == "__main__":
    main(sys.argv[1:])
