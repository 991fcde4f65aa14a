"""`train`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from coursemine.concepts.model import Edit
from coursemine.concepts.store import load_glossary
from coursemine.course.model import Course
from coursemine.course.read import read_course
from coursemine.course.store import provenance
from coursemine.dictionary.disciplines import course_disciplines
from coursemine.dictionary.files import read_dictionary
from coursemine.dictionary.labels import Matching
from coursemine.dictionary.model import DEFAULT_TOP_K, Dictionary
from coursemine.errors import CoursemineError, require_extra
from coursemine.evaluation.gold import read_gold
from coursemine.pipeline.arguments import Paths, paths, several
from coursemine.storage.manifest import fingerprint
from coursemine.tagger.labels import Labelled, matched_labels, mined_labels
from coursemine.tagger.settings import SUPERVISED, RecipeName, Settings
from coursemine.tagger.store import check_destination


@dataclass(frozen=True)
class TrainResult:
    """The model's folder, how many lectures and labelled mentions it saw, and for how long."""

    folder: Path
    lectures: int
    labels: int
    steps: int
    epochs: float


def train_tagger(
    courses: Paths,
    output: str | Path,
    *,
    dictionary: str | Path | None = None,
    glossaries: Sequence[str | Path] = (),
    recipe: RecipeName = "auto",
    encoder: str | Path | None = None,
    layers: int | None = None,
    steps: int | None = None,
    minutes: float | None = None,
    batch_size: int = 8,
    learning_rate: float | None = None,
    seed: int = 0,
    match: Matching = "predicted",
    top_k: int = DEFAULT_TOP_K,
    embedding: bool | None = None,
    self_training: bool = True,
    co_training: bool = True,
    threshold: float | None = None,
    prior: float = 0.01,
    pu_weight: float = 1.0,
    language: str | None = None,
    disciplines: Sequence[str] = (),
    encoding: str | None = None,
) -> TrainResult:
    """Train a concept tagger on one or more courses, and save it in the folder `output`.

    The recipe `auto` learns from the terms that `extract` mines, with the keeps and drops in
    `glossaries`, which are folders from `extract`. `co`, `pul`, `bond`, `scdl` and `roster` learn
    from the dictionary alone. Only `supervised` and `flat` read the labels in the input.

    `steps` or `minutes` is the length of the whole schedule. Calling again after a kill resumes.
    `match` to `pu_weight` are DS-MOCE's ablations and parameters: see docs/tagger.md.
    """
    require_extra("neural", "Training", "torch", "transformers", "accelerate", "safetensors")
    name = str(encoder) if encoder else None
    settings = Settings(
        recipe, name, layers, steps, minutes, batch_size, learning_rate, seed,
        match, top_k, embedding, self_training, co_training, threshold, prior, pu_weight,
    )  # fmt: skip
    given, disciplines, glossaries = paths(courses), several(disciplines), several(glossaries)
    _check_request(settings, given, dictionary is not None, bool(glossaries))
    check_destination(Path(output))
    terms = read_dictionary(Path(dictionary)) if dictionary else None
    if terms:
        _check_dictionary(settings, terms)
    edits = [edit for folder in glossaries for edit in load_glossary(Path(folder)).edits]
    read = [
        read_course(path, language=language, disciplines=disciplines, encoding=encoding)
        for path in given
    ]
    if other := next((course for course in read if course.language != read[0].language), None):
        raise CoursemineError(
            f"{other.name}: is not in the language of {read[0].name}. Train a model for each."
        )
    if terms and recipe not in SUPERVISED:
        read = [
            replace(c, disciplines=course_disciplines(c, terms, typed=disciplines)) for c in read
        ]
    texts = [
        text
        for path, course in zip(given, read, strict=True)
        for text in _labels(path, encoding, course, terms, edits, settings)
    ]
    if not any(text.spans for text in texts):
        remedy = "Give lectures with `spans`." if recipe in SUPERVISED else (
            "Check that the dictionary is in the course's language and covers its discipline."
        )  # fmt: skip
        raise CoursemineError(f"{given[0]}: has no mention of a concept to learn from. {remedy}")

    from coursemine.tagger.training import train_model

    sources = {
        "courses": list(map(provenance, read)),
        "dictionary": fingerprint(Path(dictionary)) if dictionary else None,
    }
    training = train_model(texts, read[0].language, terms, settings, Path(output), sources)
    return TrainResult(Path(output), *training)


def _check_request(
    settings: Settings, courses: Sequence[Path], has_dictionary: bool, has_glossaries: bool
) -> None:
    if not courses:
        raise CoursemineError("There is nothing to train on. Give at least one course.")
    if has_glossaries and settings.recipe != "auto":
        raise CoursemineError("Only the recipe auto follows keeps and drops. Leave --glossary out.")
    if not has_dictionary and (settings.embedding or settings.recipe not in ("auto", "supervised")):
        needy = "--embedding" if settings.embedding else f"The recipe {settings.recipe}"
        raise CoursemineError(f"{needy} needs a dictionary. Give one with --dictionary.")


def _check_dictionary(settings: Settings, dictionary: Dictionary) -> None:
    if settings.has_embedding and not dictionary.disciplines:
        raise CoursemineError(
            "The discipline embedding needs a dictionary with disciplines. Add them with "
            "`coursemine dictionary classify`, or give --no-embedding."
        )
    if settings.top_k != DEFAULT_TOP_K and not dictionary.classified:
        raise CoursemineError(
            "--top-k chooses among predicted disciplines, and the dictionary only lists some. "
            "Run `coursemine dictionary classify` first, or leave the option out."
        )


def _labels(
    path: Path,
    encoding: str | None,
    course: Course,
    dictionary: Dictionary | None,
    edits: Sequence[Edit],
    settings: Settings,
) -> list[Labelled]:
    if settings.recipe in SUPERVISED:
        gold = read_gold(path, language=course.language, encoding=encoding)
        return [Labelled(g.text, g.spans) for g in gold if g.spans is not None]
    if dictionary is None or settings.recipe == "auto":
        return mined_labels(course, dictionary, edits)
    return matched_labels(course, dictionary, settings)
