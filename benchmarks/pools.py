"""The pooled Wikipedia articles of each language, indexed once for all the benchmarks."""

import json
import random

from harness import DATA, WORK

import coursemine
from coursemine.storage.jsonl import read_jsonl

FOLDER = WORK / "pools"
FILES = {
    "en": ["wikispeedia.jsonl.gz", "enwiki2018-unlabelled.jsonl.gz"],
    "zh": ["zhwiki-sample.jsonl.gz"],
}


def pooled_index(language="en"):
    folder = FOLDER / language
    if not (folder / "manifest.json").exists():
        coursemine.index([DATA / "wikipedia" / name for name in FILES[language]], folder)
    return folder


def science_seeds():
    """A file of 100 random articles that their editors filed under science."""
    science = [
        {field: article[field] for field in ("id", "title", "text")}
        for _, article in read_jsonl(DATA / "wikipedia" / FILES["en"][0])
        if any(label.startswith("Science/") for label in article["labels"])
    ]
    FOLDER.mkdir(parents=True, exist_ok=True)
    path = FOLDER / "science.jsonl"
    path.write_text("\n".join(map(json.dumps, random.Random(0).sample(science, 100))))
    return path
