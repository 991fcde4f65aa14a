"""Print the first rows of each real course's glossary, for a judge to read.

    python benchmarks/real_courses.py

The verdicts are in docs/results/real-courses.md.
"""

import harness

import coursemine

WORK = harness.WORK / "real_courses"
ROWS, DEFINITIONS = 50, 20

if __name__ == "__main__":
    folders = {}
    for catalogue in (harness.DATA / "subtitles", harness.DATA / "zh" / "lectures.jsonl"):
        folders |= coursemine.extract_each(catalogue, WORK / catalogue.stem).folders
    for name in sorted(folders.keys() - {"odd"}):
        concepts = coursemine.load_glossary(folders[name]).concepts
        print(f"\n# {name}\n\n{'; '.join(concept.name for concept in concepts[:ROWS])}\n")
        for concept in [concept for concept in concepts if concept.definition][:DEFINITIONS]:
            print(f"- {concept.name}: {concept.definition}")
