"""`dictionary build`, `dictionary classify` and `label`."""

from collections import Counter
from pathlib import Path
from typing import Any

import click

from coursemine.cli.options import COUNT, PATH, course_options, language, output
from coursemine.cli.terminal import itemised, show

_TERMS_SHOWN = 10


@click.group()
def dictionary() -> None:
    """Make a dictionary of terms and their disciplines."""


@dictionary.command()
@click.argument("corpus", type=PATH)
@click.option("--discipline", metavar="NAME", required=True, help="The corpus's subject.")
@output("The dictionary's CSV file. If it exists, the terms are added to it.")
def build(corpus: Path, output: Path, discipline: str) -> None:
    """Make a dictionary from a harvest's titles, redirects and terms."""
    from coursemine.pipeline.dictionary import build_dictionary

    result = build_dictionary(corpus, output, discipline=discipline)
    show(f"Terms of {discipline}: {itemised(result.terms)}")
    show(f"Titles left out as people, places, works or lists: {result.names_left_out:,}")
    show(f"Terms in {result.path}: {result.total:,}")


@dictionary.command()
@click.argument("source", metavar="CSV", type=PATH)
@output("The CSV to write: each term's probability for each discipline.")
@click.option(
    "--method",
    type=click.Choice(["auto", "prompt", "spelling"]),
    default="auto",
    help="auto (default) fills in the terms with no discipline, learning from the others. "
    "prompt asks a language model about every term. spelling is auto without models.",
)
@click.option(
    "--discipline",
    "disciplines",
    metavar="NAME",
    multiple=True,
    help="A candidate beside those that the file names. Repeatable.",
)
@click.option(
    "--encoder", metavar="NAME", help="The model to prompt, such as BERT or T5: a name or a folder."
)
@click.option("--sentence-encoder", metavar="NAME", help="The model that gives auto term vectors.")
@click.option(
    "--template",
    "templates",
    metavar="NAME",
    multiple=True,
    help="A template such as 'including', or 'all' for the paper's nine. Repeatable.",
)
@click.option(
    "--whole-names",
    is_flag=True,
    help="Score just the disciplines' whole names, as the paper does.",
)
@language
def classify(source: Path, output: Path, **options: Any) -> None:
    """Predict the disciplines of a dictionary's terms. Run it again to go on after a stop."""
    from coursemine.pipeline.dictionary import classify_dictionary

    result = classify_dictionary(source, output, **options)
    for template, precision in result.map_by_template.items():
        show(f"MAP {precision:5.1f}  {template}")
    show(
        f"Predicted {result.predicted:,} of {result.terms:,} terms among "
        f"{len(result.disciplines)} disciplines. Wrote {output}"
    )


@click.command()
@click.argument("course", type=PATH)
@output("The folder to write: mentions.jsonl and labels.conll.")
@click.option("--dictionary", type=PATH, required=True, help="A CSV of terms and disciplines.")
@click.option(
    "--match",
    type=click.Choice(["plain", "listed", "predicted"]),
    default="predicted",
    help="plain takes every match. listed and predicted (default) keep the noun phrases of the "
    "course's discipline, by a term's listed or likeliest disciplines.",
)
@click.option(
    "--top-k", type=COUNT, default=2, help="How many of the likeliest disciplines. Default: 2."
)
@course_options
def label(course: Path, output: Path, **options: Any) -> None:
    """Mark a dictionary's terms in a course, as spans and BIO tags."""
    from coursemine.pipeline.label import label

    counts = Counter(mention.concept for mention in label(course, output, **options).mentions)
    for term, count in counts.most_common(_TERMS_SHOWN):
        show(f"{count:6}  {term}")
    show(f"{counts.total():,} mentions of {len(counts):,} terms. Wrote {output}")


COMMANDS: list[click.Command] = [dictionary, label]
