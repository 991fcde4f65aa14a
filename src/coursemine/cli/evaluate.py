"""`evaluate spans`, `evaluate glossary` and `evaluate disciplines`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from coursemine.cli.options import PATH, encoding, language, together
from coursemine.cli.terminal import show

if TYPE_CHECKING:
    from coursemine.evaluation.scores import Scores

_comparison = together(
    click.argument("gold", type=PATH),
    click.argument("result", type=PATH),
    click.option("--json", "as_json", is_flag=True, help="Print one JSON object."),
)


@click.group()
def evaluate() -> None:
    """Score a result against labels of your own, in percent."""


@evaluate.command()
@_comparison
@language
@encoding
def spans(gold: Path, result: Path, as_json: bool, **reading: str | None) -> None:
    """Exact-span precision, recall and F1, overall and by discipline.

    GOLD is a course whose lectures have "spans". RESULT is from extract, label or tag.
    """
    from coursemine.pipeline.evaluate import evaluate_spans

    scores = evaluate_spans(gold, result, **reading)
    if as_json:
        by_discipline = {name: _figures(part) for name, part in scores.by_discipline.items()}
        show(json.dumps(_figures(scores.overall) | {"disciplines": by_discipline}))
        return
    show("precision  recall     F1  labelled  discipline")
    for name, part in [("(all)", scores.overall), *scores.by_discipline.items()]:
        show(f"{part.precision:9.1f} {part.recall:7.1f} {part.f1:6.1f} {part.wanted:9}  {name}")


@evaluate.command()
@_comparison
@language
@encoding
def glossary(gold: Path, result: Path, as_json: bool, **reading: str | None) -> None:
    """How well a glossary's ranking and its key tier find the key terms.

    GOLD is a list of terms, or a course whose lectures have "concepts". RESULT is from extract.
    """
    from coursemine.pipeline.evaluate import evaluate_glossary

    scores = evaluate_glossary(gold, result, **reading)
    ranking = {"r_precision": scores.r_precision, "p_at_100": scores.precision_at_100}
    tier = {f"key_{name}": figure for name, figure in _figures(scores.key_tier).items()}
    _show_figures(ranking | tier, as_json)


@evaluate.command()
@_comparison
def disciplines(gold: Path, result: Path, as_json: bool) -> None:
    """Mean average precision of each term's ranking of the disciplines.

    GOLD is a dictionary with the right disciplines. RESULT is from `dictionary classify`.
    """
    from coursemine.pipeline.evaluate import evaluate_disciplines

    _show_figures({"map": evaluate_disciplines(gold, result)}, as_json)


def _figures(scores: "Scores") -> dict[str, float]:
    figures = {"precision": scores.precision, "recall": scores.recall, "f1": scores.f1}
    return {name: round(figure, 1) for name, figure in figures.items()}


def _show_figures(figures: dict[str, float], as_json: bool) -> None:
    if as_json:
        show(json.dumps({name: round(figure, 1) for name, figure in figures.items()}))
    else:
        show("\n".join(f"{figure:5.1f}  {name}" for name, figure in figures.items()))


COMMANDS: list[click.Command] = [evaluate]
