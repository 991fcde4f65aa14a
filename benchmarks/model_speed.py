"""The time and memory that `extract --llm FILE.gguf` takes for an hour of lectures.

    python benchmarks/model_speed.py FILE.gguf

Run it on an idle machine, with the `llm` extra. It takes about ten minutes.
"""

import csv
import shutil
import sys
from pathlib import Path

import harness
from definition_courses import stretch
from result_pages import update_tables

COURSE = "3b1b-linear-algebra"
WORK = harness.WORK / "model-speed"


def main(model):
    lectures = stretch(COURSE).lectures
    hours = sum(lecture.seconds_at(len(lecture.text) - 1) for lecture in lectures) / 3600
    shutil.rmtree(WORK, ignore_errors=True)
    (WORK / "lectures").mkdir(parents=True)
    for path in (harness.DATA / "subtitles" / COURSE).iterdir():
        if any(path.name.startswith(f"{lecture.id}-english") for lecture in lectures):
            shutil.copy(path, WORK / "lectures")

    def row(name, *options):
        output = WORK / ("written" if options else "quoted")
        cost = harness.measure(
            *harness.COURSEMINE, "extract", WORK / "lectures", "-o", output, *options
        )
        with (output / "concepts.csv").open(encoding="utf-8-sig", newline="") as file:
            key = [concept for concept in csv.DictReader(file) if concept["tier"] == "key"]
        defined = sum(bool(concept["definition"]) for concept in key)
        minutes = f"{cost.seconds / 60 / hours:.2f}"
        return [name, f"{defined} of {len(key)}", minutes, round(cost.peak_mib)]

    rows = [row("no model"), row(model.stem, "--llm", model), row("its rerun", "--llm", model)]
    header = [f"{60 * hours:.0f} minutes of lectures", "defined", "minutes an hour", "peak MiB"]
    update_tables("model-speed", harness.table(header, rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
