"""`extract`, `build` and `demo`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from coursemine.cli.options import COUNT, PATH, course_options, output, together
from coursemine.cli.terminal import show

if TYPE_CHECKING:
    from coursemine.concepts.model import Glossary

_ROWS_SHOWN = 10

glossary_options = together(
    click.argument("course", type=PATH),
    output("The folder to write. Edits to its concepts.csv are kept."),
    click.option("--dictionary", type=PATH, help="A CSV of terms and their disciplines."),
    click.option("--model", type=PATH, help="A tagger from `coursemine train`."),
    click.option(
        "--top", type=COUNT, help="Size of the key tier. Default: chosen from the scores."
    ),
    click.option("--videos", type=PATH, help="A list of the lectures' video URLs."),
    course_options,
)


@click.command()
@glossary_options
def extract(course: Path, output: Path, **options: Any) -> None:
    """Make a timestamped glossary from a course's subtitles."""
    from coursemine.pipeline.extract import extract

    _show_glossary(extract(course, output, **options), output)


def _show_glossary(glossary: "Glossary", output: Path) -> None:
    key = glossary.tier("key")
    for concept in key[:_ROWS_SHOWN]:
        show(concept.name)
    show(f"{len(key)} key concepts. Open {output / 'index.html'}")


COMMANDS: list[click.Command] = [extract]
