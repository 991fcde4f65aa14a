"""The sentences that a term (X) and a discipline (Y) are put in."""

from collections.abc import Sequence
from typing import NamedTuple

from coursemine.encoders.blanks import Prompt
from coursemine.errors import CoursemineError


class Template(NamedTuple):
    en: str
    zh: str

    def wording(self, language: str) -> str:
        return self.zh if language == "zh" else self.en

    def prompt(self, term: str, language: str) -> Prompt:
        return Prompt(*(side.replace("X", term) for side in self.wording(language).split("Y")))


# Lu et al. 2023, best first as they measured. The Chinese is ours.
PAPER_TEMPLATES = {
    "including": Template("Y including X.", "Y包括X。"),
    "especially": Template("Y, especially X.", "Y，尤其是X。"),
    "concept-of": Template("X, a concept of Y.", "X，Y的一个概念。"),
    "such-as": Template("Y such as X.", "Y，例如X。"),
    "like": Template("like Y, X.", "像Y一样，X。"),
    "and-other": Template("X and other Y.", "X和其他Y。"),
    "known-as": Template("X which is known as Y.", "X，被称为Y。"),
    "or-other": Template("X or other Y.", "X或其他Y。"),
    "belongs-to": Template("X belongs to Y.", "X属于Y。"),
}
# Ours are worded as an encyclopaedia opens an article.
TEMPLATES = PAPER_TEMPLATES | {
    "term-in": Template("X is a term used in Y.", "X是Y学术语。"),
    "in-field": Template("In the field of Y, X is", "在Y领域中，X是"),
}
DEFAULT_TEMPLATES = ("including", "term-in", "in-field")


def templates_named(names: Sequence[str]) -> dict[str, Template]:
    """Look up --template values, of which "all" stands for the paper's nine."""
    chosen: dict[str, Template] = {}
    for name in names or DEFAULT_TEMPLATES:
        if name not in ("all", *TEMPLATES):
            raise CoursemineError(
                f"--template {name}: is not known. Choose from: all, {', '.join(TEMPLATES)}."
            )
        chosen |= PAPER_TEMPLATES if name == "all" else {name: TEMPLATES[name]}
    return chosen
