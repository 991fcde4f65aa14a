"""Mean average precision of discipline rankings, as in DS-MOCE's stage 1."""

from collections.abc import Collection, Mapping

from coursemine.dictionary.model import Dictionary, discipline_key
from coursemine.evaluation.scores import percent


def mean_average_precision(listed: Mapping[str, Collection[str]], classified: Dictionary) -> float:
    """MAP in percent over the terms with listed disciplines. A term that is missing scores 0.

    Equally likely disciplines rank by name, so that the order of columns does not matter.
    """
    rows = {term: row for row, term in enumerate(classified.terms)}
    keys = [discipline_key(name) for name in classified.disciplines]
    judged = {term: set(map(discipline_key, names)) for term, names in listed.items() if names}
    total = 0.0
    for term, wanted in judged.items():
        if term in rows and classified.probabilities[rows[term]].any():
            ranking = sorted(
                zip((-classified.probabilities[rows[term]]).tolist(), keys, strict=True)
            )
            ranks = [rank for rank, (_, key) in enumerate(ranking, 1) if key in wanted]
            total += sum(hits / rank for hits, rank in enumerate(ranks, 1)) / len(wanted)
    return percent(total, len(judged))
