"""`dictionary build` and `dictionary classify`."""

import logging
import os
import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from coursemine.corpus.documents import corpus_files, read_documents
from coursemine.corpus.terms import collect_terms
from coursemine.dictionary.classifier import Models, by_prompts, filled_in
from coursemine.dictionary.files import read_dictionary, write_dictionary
from coursemine.dictionary.model import Dictionary
from coursemine.dictionary.templates import templates_named
from coursemine.encoders.loading import locate, require_neural
from coursemine.errors import CoursemineError, option
from coursemine.evaluation.disciplines import mean_average_precision
from coursemine.language import DEFAULT_LANGUAGE, get_language
from coursemine.language.detect import detect_language
from coursemine.language.rules.encoders import EncoderRules
from coursemine.pipeline.arguments import output_file, several
from coursemine.progress import Callback, reporting
from coursemine.storage.atomic import locked

logger = logging.getLogger(__name__)

Method = Literal["auto", "prompt", "spelling"]


@dataclass(frozen=True)
class Classified:
    """How many `terms` were written, and for how many of them the disciplines are `predicted`.

    `map_by_template` holds the MAP, in percent, of each template and of them "together", against
    the disciplines listed in the input. Only the method `prompt`, which ignores those, fills it.
    """

    terms: int
    predicted: int
    disciplines: tuple[str, ...]
    map_by_template: dict[str, float]


@dataclass(frozen=True)
class DictionaryResult:
    """`terms` counts the corpus's terms by origin; `total` is the size of the merged file."""

    path: Path
    terms: dict[str, int]
    names_left_out: int
    total: int


def build_dictionary(
    corpus: str | Path,
    output: str | Path,
    *,
    discipline: str,
    progress: Callback | None = None,
) -> DictionaryResult:
    """Add a corpus's titles, redirects and mined terms to a dictionary, without people and places.

    Parameters
    ----------
    corpus : path
        A harvest's folder, JSON Lines with a `text` field, a text file, or a folder of those.
    output : path
        The dictionary's CSV file. The terms and disciplines that it already holds stay.
    discipline : str
        What the new terms are listed under.
    progress : callable, optional
        Gets a `Progress` as the work goes on, and may raise `Cancelled` to stop it.

    Examples
    --------
    >>> built = coursemine.build_dictionary("articles.jsonl", "terms.csv", discipline="science")
    >>> "magma,science" in built.path.read_text(encoding="utf-8-sig").splitlines()
    True
    """
    path = output_file(output, *corpus_files(Path(corpus)))
    if not (discipline := " ".join(discipline.split())):
        raise CoursemineError(f"{option('discipline')} is empty. Name the corpus's subject.")
    listed: dict[str, tuple[str, ...]] = {}
    if os.path.isfile(path) and path.stat().st_size:
        if (earlier := read_dictionary(path)).classified:
            raise CoursemineError(
                f"{path}: holds probabilities, which new terms lack. Build into the file that it "
                "was classified from, and classify that again."
            )
        listed = earlier.listed()
    with reporting(progress):
        terms, names = collect_terms(read_documents(Path(corpus)))
    if not terms:
        raise CoursemineError(f"{corpus}: has no terms. Give a larger corpus.")
    for term in terms:
        listed[term] = (*listed.get(term, ()), discipline)
    write_dictionary(path, Dictionary.from_listed(listed))
    return DictionaryResult(path, dict(Counter(terms.values())), names, len(listed))


def classify_dictionary(
    dictionary: str | Path,
    output: str | Path,
    *,
    method: Method = "auto",
    disciplines: Sequence[str] = (),
    encoder: str | Path | None = None,
    sentence_encoder: str | Path | None = None,
    templates: Sequence[str] = (),
    whole_names: bool = False,
    language: str | None = None,
    progress: Callback | None = None,
) -> Classified:
    """Write each term's probability for each discipline. A stopped run resumes.

    Parameters
    ----------
    dictionary : path
        A CSV of terms, some of which may have disciplines.
    output : path
        The CSV to write.
    method : {"auto", "prompt", "spelling"}
        "auto" keeps the listed disciplines and learns the rest from them, and "spelling" does so
        without pretrained models. "prompt" asks `encoder` about every term.
    disciplines : sequence of str
        Candidates beside those that the dictionary names.
    encoder : str or path, optional
        The masked LM or T5 to prompt: a name on Hugging Face or a folder. By the language.
    sentence_encoder : str or path, optional
        Likewise, the model that gives "auto" a vector for each term.
    templates : sequence of str
        The prompts by name, or "all" for the paper's nine.
    whole_names : bool
        Score the disciplines' whole names, as the paper does, and not their keywords.
    language : str, optional
        The code of the text's language. Inferred by default.
    progress : callable, optional
        Gets a `Progress` as the work goes on, and may raise `Cancelled` to stop it.

    Examples
    --------
    >>> with open("dictionary.csv", "a", encoding="utf-8") as file:
    ...     print("igneous intrusion", file=file)
    >>> coursemine.classify_dictionary("dictionary.csv", "all.csv", method="spelling").predicted
    1
    """
    if method not in get_args(Method):
        raise CoursemineError(f"{option('method')} is '{method}'. Choose auto, prompt or spelling.")
    source, output = Path(dictionary), output_file(output, dictionary)
    disciplines, templates = several(disciplines), several(templates)
    for model in filter(None, (encoder, sentence_encoder)):
        locate(model)
    given = read_dictionary(source).with_disciplines(filter(None, map(str.strip, disciplines)))
    if not given.disciplines:
        raise CoursemineError(
            f"{source}: names no disciplines. List some after their terms, "
            f"or give the candidates with {option('disciplines')}."
        )
    spoken = get_language(language or detect_language(" ".join(given.terms)) or DEFAULT_LANGUAGE)
    defaults = EncoderRules.of(spoken)
    models = Models(
        encoder or defaults.masked_lm,
        sentence_encoder or defaults.term_encoder or defaults.sentence_encoder,
        templates_named(templates, spoken),
        whole_names,
        checkpoints=output.with_name(f".{output.name}.partial"),
    )
    with_models = _uses_models(method, given, source, named=bool(encoder or sentence_encoder))
    precisions = {}
    with reporting(progress), locked(models.checkpoints):
        try:
            if method == "prompt":
                result, by_template = by_prompts(given.terms, given.disciplines, models)
                precisions = _precisions(given, result, by_template)
            else:
                result = filled_in(given, spoken, models if with_models else None)
            write_dictionary(output, result)
        except CoursemineError:
            if not any(models.checkpoints.glob("*.npy")):  # nothing to resume from
                shutil.rmtree(models.checkpoints, ignore_errors=True)
            raise
    shutil.rmtree(models.checkpoints, ignore_errors=True)
    predicted = len(given.terms) if method == "prompt" else int(given.unplaced.sum())
    return Classified(len(given.terms), predicted, given.disciplines, precisions)


def _uses_models(method: Method, dictionary: Dictionary, source: Path, *, named: bool) -> bool:
    """`auto` does without the neural extra if it has examples and was given no model."""
    has_examples = not dictionary.unplaced.all()
    if method == "spelling":
        if not has_examples:
            raise CoursemineError(
                f"{source}: has no term with a discipline to learn from. "
                f"List some, or use {option('method')} prompt."
            )
        return False
    try:
        require_neural(f"The method {method}")
    except CoursemineError as error:
        if method == "prompt" or named or not has_examples:
            raise
        logger.info("Going by spelling alone. To do better, %s", error)
        return False
    return True


def _precisions(
    given: Dictionary, together: Dictionary, by_template: dict[str, Dictionary]
) -> dict[str, float]:
    if given.classified or given.unplaced.all():
        return {}
    listed = given.listed()
    results = by_template | ({"together": together} if len(by_template) > 1 else {})
    return {name: mean_average_precision(listed, result) for name, result in results.items()}
