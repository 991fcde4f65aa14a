"""Keep a model's results chunk by chunk, so that a long run goes on where it was stopped."""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from coursemine import __version__
from coursemine.progress import progress
from coursemine.storage.atomic import replacing
from coursemine.storage.manifest import digest

logger = logging.getLogger(__name__)


def in_chunks(
    compute: Callable[[list[str]], NDArray[np.float32]],
    terms: Sequence[str],
    *,
    size: int,
    folder: Path,
    settings: object,
    description: str,
) -> NDArray[np.float32]:
    """`compute`'s row for each term, taken from `folder` where an earlier run left it.

    A chunk's file is named after its terms, the release, and `settings`, which must hold all else
    that the result depends on. So nothing stale is ever read.
    """
    order = sorted(range(len(terms)), key=lambda row: len(terms[row]))  # fuller batches
    chunks = [[terms[row] for row in order[at : at + size]] for at in range(0, len(order), size)]
    files = [(folder / f"{digest([__version__, settings, chunk])}.npy", chunk) for chunk in chunks]
    if done := sum(len(chunk) for file, chunk in files if file.exists()):
        logger.info("%s: %d of %d terms are kept from before.", description, done, len(terms))
    results = []
    for file, chunk in progress(files, description, unit="chunk"):
        try:
            results.append(np.load(file, allow_pickle=False))
        except (OSError, ValueError, EOFError):
            results.append(compute(chunk))
            with replacing(file) as scratch:
                np.save(scratch, results[-1])
    return np.concatenate(results)[np.argsort(order)]
