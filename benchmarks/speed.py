"""Whole-process speed and memory of `extract`, against peers in the same run.

pip install -r requirements/benchmarks.txt
python benchmarks/speed.py
"""

import compileall
import json
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import harness
from textbooks import BOOKS, Book, path_of

import coursemine

WORK = harness.WORK / "speed"
LARGEST = path_of("anatomy-and-physiology-2e")
KEYBERT_PATIENCE = 52  # times our own time; it would need many minutes more
COURSE_SECTIONS = 20
PROJECTED_COURSES = 20_000

READ = "import json,sys; text='\\n'.join(json.loads(l)['text'] for l in open(sys.argv[1]))\n"
YAKE = "import yake; yake.KeywordExtractor(n=3, top=4000, dedupLim=1.0).extract_keywords(text)"
KEYBERT = """from keybert import KeyBERT
KeyBERT('sentence-transformers/all-MiniLM-L6-v2').extract_keywords(
    text, keyphrase_ngram_range=(1, 3), top_n=4000)"""

METHOD = """# Speed of `extract`

`python benchmarks/speed.py`, on 2 cores of an AMD EPYC. Times are of whole processes, start-up and
report included. The rows of a table take turns for three rounds, and each shows its best.
YAKE (`n=3, top=4000, dedupLim=1.0`) and KeyBERT (all-MiniLM-L6-v2, 1-3-grams, one run only) read
the largest textbook, 369,000 words, as one text."""


def extract(course, *options):
    shutil.rmtree(WORK / "out", ignore_errors=True)
    return harness.measure(*harness.COURSEMINE, "extract", course, "-o", WORK / "out", *options)


def against_peers():
    cost, (yake, _) = harness.best_in_turns(
        partial(extract, LARGEST),
        partial(harness.measure, sys.executable, "-c", READ + YAKE, LARGEST),
    )
    began, more = time.perf_counter(), ""
    try:
        command = [sys.executable, "-c", READ + KEYBERT, LARGEST]
        subprocess.run(command, timeout=KEYBERT_PATIENCE * cost.seconds, check=True)
    except subprocess.TimeoutExpired:
        more = "stopped unfinished at "
    keybert = time.perf_counter() - began
    return harness.table(
        ["largest textbook", "seconds", "times ours"],
        [
            [f"coursemine ({cost.peak_mib:.0f} MiB)", cost.seconds, 1.0],
            ["YAKE", yake, yake / cost.seconds],
            ["KeyBERT", f"{more}{keybert:.0f}", f"{more}{keybert / cost.seconds:.0f}"],
        ],
    )


def write_sections(name, sections):
    lines = (json.dumps({field: s[field] for field in ("id", "course", "text")}) for s in sections)
    (WORK / name).write_text("\n".join(lines), encoding="utf-8")
    return WORK / name


def words_in(sections):
    return sum(len(section["text"].split()) for section in sections)


def scaling(sections):
    tenth, whole = harness.best_in_turns(
        partial(extract, write_sections("tenth.jsonl", sections[::10])),
        partial(extract, write_sections("whole.jsonl", sections)),
    )
    return harness.table(
        ["as one course", "words", "seconds", "times the first", "peak MiB"],
        [
            [
                name,
                f"{words_in(part):,}",
                cost.seconds,
                cost.seconds / tenth.seconds,
                round(cost.peak_mib),
            ]
            for name, part, cost in (
                ("every tenth section", sections[::10], tenth),
                ("all ten books", sections, whole),
            )
        ],
    )


def catalogue(sections):
    regrouped = [s | {"course": f"c{n // COURSE_SECTIONS}"} for n, s in enumerate(sections)]
    courses = len({section["course"] for section in regrouped})
    path = write_sections("catalogue.jsonl", regrouped)
    costs = harness.best_in_turns(*(partial(extract, path, "--each", "--workers", n) for n in "12"))
    disk = sum(file.stat().st_size for file in (WORK / "out").rglob("*"))
    scale = PROJECTED_COURSES / courses
    rows = []
    for workers, cost in enumerate(costs, 1):
        speed = costs[0].seconds / cost.seconds
        hours, gib = cost.seconds * scale / 3600, disk * scale / 2**30
        rows.append([workers, cost.seconds, f"{speed:.2f}", round(cost.peak_mib), hours, gib])
    header = ["workers", "seconds", "speed-up", "peak MiB a process", "*hours*", "*GiB of disk*"]
    return (
        f"`extract --each` on the books cut into {courses} courses of about "
        f"{round(words_in(sections) / courses, -3):,.0f} words. The last two columns are "
        f"**projections** to {PROJECTED_COURSES:,} such courses.\n\n{harness.table(header, rows)}"
    )


def start_up():
    bare = min(harness.measure(sys.executable, "-c", "pass") for _ in range(15)).seconds
    script = Path(sys.executable).with_name("coursemine")
    helped = min(harness.measure(script, "--help") for _ in range(15)).seconds
    return f"`coursemine --help` takes {helped / bare:.1f} times as long as `python -c pass`."


if __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    compileall.compile_dir(Path(coursemine.__file__).parent, quiet=1)  # as an install would
    everything = [section for name in BOOKS for section in Book.load(name).sections]
    harness.publish(
        "speed", METHOD, against_peers(), scaling(everything), catalogue(everything), start_up()
    )
