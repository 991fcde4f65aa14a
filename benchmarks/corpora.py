"""Our version of Dexter's Table 1: which corpus gives the best distractors and language model.

    python benchmarks/corpora.py

A first run takes about half an hour of one core. Each model's result is cached by its articles.
"""

from corpora_cells import (
    FOLDER,
    HELD_OUT_SHARE,
    MIN_COUNT,
    QUESTION_SETS,
    SUBJECTS,
    Articles,
    perplexities,
    recall,
    records,
    vectors,
)
from corpora_phrases import PHRASES
from harness import publish, table

from coursemine.pipeline.corpus import harvest, index
from coursemine.storage.jsonl import write_jsonl

SEEDS = 100
HARVEST_ARTICLES = 1000
EQUAL_WORDS = 1_000_000
EPOCHS, WHOLE_POOL_EPOCHS = 5, 2
PROBES = ("force", "field")
GENERAL, AUTO = "general", "`auto`"


def write_articles(articles, ids, name):
    path = FOLDER / f"{name}.jsonl"
    fields = ("id", "title", "text")
    write_jsonl(path, ({field: articles.records[id][field] for field in fields} for id in ids))
    return path


def corpora(articles, subject):
    """Each method's articles, best first."""
    seeds = write_articles(articles, articles.labelled[subject][:SEEDS], "seeds")
    methods = {
        "BootCaT-KE": {"method": "bootcat"},
        "BootCaT-M": {"method": "bootcat", "phrases": PHRASES[subject]},
        "DSIR": {"method": "dsir"},
        "Dexter": {"method": "dexter"},
        AUTO: {},
    }
    found = {GENERAL: articles.pool, "labelled subject": articles.labelled[subject]}
    common = {"seeds": seeds, "k": HARVEST_ARTICLES, "include_seeds": False}
    for name, options in methods.items():
        result = harvest(FOLDER / "index", FOLDER / "harvest", **common, **options)
        found[name] = [record["id"] for record in records(result.corpus)]
    return found


def epochs(articles, ids):
    return WHOLE_POOL_EPOCHS if ids == articles.pool else EPOCHS


def comparison(articles, subject, found):
    header = ["corpus", "articles", "million words", "perplexity", "against general"]
    question_sets = QUESTION_SETS if subject == "Science" else ()
    header += [f"recall at 100, {QUESTION_SETS[name]}" for name in question_sets]
    general = perplexities(articles, found[GENERAL])[subject]
    rows = []
    for name, ids in found.items():
        score = perplexities(articles, ids)[subject]
        row = [name, f"{len(ids):,}", f"{articles.words(ids) / 1e6:.2f}", score]
        row.append("" if name == GENERAL else f"{score / general - 1:+.1%}")
        if question_sets:
            model = vectors(articles, ids, epochs(articles, ids))
            row += [recall(model, questions) for questions in question_sets]
        rows.append(row)
    return table(header, rows)


def neighbours(articles, found):
    rows = []
    for name in (GENERAL, AUTO):
        model = vectors(articles, found[name], epochs(articles, found[name]))
        nearest = ([word for word, _ in model.neighbours(probe)] for probe in PROBES)
        rows.append([name, *map(", ".join, nearest)])
    return table(["corpus", *PROBES], rows)


def main():
    FOLDER.mkdir(parents=True, exist_ok=True)
    articles = Articles()
    index(write_articles(articles, articles.pool, "pool"), FOLDER / "index")
    sections = []
    for subject in SUBJECTS:
        found = corpora(articles, subject)
        equal = {
            name: cut for name, ids in found.items() if (cut := articles.cut(ids, EQUAL_WORDS))
        }
        held_out = articles.held_out[subject]
        sections += [
            f"## {subject}",
            f"Held out: {len(held_out)} articles, {articles.words(held_out):,} words.",
            "### At equal size",
            comparison(articles, subject, equal),
            "### As harvested",
            comparison(articles, subject, found),
        ]
        if subject == "Science":
            sections += ["### Nearest words", neighbours(articles, found)]
    publish(
        "corpora",
        "# Subject corpora for distractors and language models",
        "Command: `python benchmarks/corpora.py`. Hardware: 2 cores of an AMD EPYC, shared with "
        "other jobs.",
        f"- **Pool.** The Wikispeedia and 2018 Wikipedia articles, less {HELD_OUT_SHARE:.0%} of "
        "each subject's labelled articles and any with the same title. Those are held out of the "
        "index, the seeds, the vocabulary and every corpus.\n"
        f"- **Harvests.** {HARVEST_ARTICLES:,} articles from one draw of {SEEDS} labelled seeds, "
        "which are not part of the harvest. BootCaT searches the pool in place of the web, and "
        "the phrases of BootCaT-M are model-written.\n"
        f"- **Equal size.** The first {EQUAL_WORDS:,} words, in whole articles: by rank for a "
        "harvest, and at random for the general and labelled corpora. A harvest with fewer "
        "words is left out.\n"
        "- **Perplexity.** Of the held-out articles under a trigram model; lower is better. All "
        f"models share one vocabulary, the {len(articles.vocabulary):,} words that the pool has "
        f"{MIN_COUNT} times or more, and learn the rest as `<unk>`.\n"
        "- **Recall at 100.** The share of one-word human distractors among a one-word answer's "
        "100 nearest fastText words, from one training run with the paper's settings. The whole "
        f"pool gets {WHOLE_POOL_EPOCHS} epochs in place of {EPOCHS}, which is still the longest "
        "training here.",
        *sections,
    )


if __name__ == "__main__":
    main()
