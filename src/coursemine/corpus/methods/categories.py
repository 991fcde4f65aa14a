"""The category walk: every article in some root categories or in those beneath them."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from coursemine.arrays import Ints
from coursemine.corpus.index import Index
from coursemine.corpus.ranking import Ranking
from coursemine.corpus.shards import Shard
from coursemine.corpus.sources.wikitext import page_name
from coursemine.errors import CoursemineError


def rank(index: Index, roots: Sequence[str], depth: int = 2) -> Ranking:
    """An article scores 1 / (1 + depth) by the shallowest category that it is in."""
    depths = walk(index, roots, depth)
    names = list(depths)  # shallowest first
    found = list(index.scan(partial(_first_category, names), "Walking"))
    places = np.concatenate([places for places, _ in found])
    used = set().union(*(seen for _, seen in found))
    for root in roots:
        spellings = _spellings(root)
        if not used & spellings and not index.links("subcategory", "target", spellings):
            raise CoursemineError(
                f"'{root}': the index has no such category. Check the name; only an index made "
                "from an XML dump has categories."
            )
    rows = np.argsort(places, kind="stable")[: (places < len(names)).sum()]
    homes = [names[place] for place in places[rows]]
    scores = np.array([1 / (1 + depths[home]) for home in homes])
    reasons = (f"in the category {home}, at depth {depths[home]}" for home in homes)
    return Ranking(rows, scores, len(rows), dict(zip(rows.tolist(), reasons, strict=True)))


def walk(index: Index, roots: Sequence[str], depth: int) -> dict[str, int]:
    """Each category's least depth. None is visited twice, so a cycle ends the walk."""
    depths = {name: 0 for root in roots for name in sorted(_spellings(root))}
    frontier = set(depths)
    for level in range(1, depth + 1):
        frontier = {name for name, _ in index.links("subcategory", "target", frontier)} - {*depths}
        if not frontier:
            break
        depths |= dict.fromkeys(sorted(frontier), level)
    return depths


def _spellings(root: str) -> set[str]:
    """With and without what may be the prefix "Category:", in the wiki's own language."""
    return {page_name(root), page_name(root.partition(":")[2] or root)}


def _first_category(names: list[str], shard: Shard) -> tuple[Ints, set[str]]:
    """The place in `names` of each article's first category there, and all of `names` seen."""
    categories = shard.read(["categories"])["categories"].combine_chunks()
    places = pc.index_in(categories.flatten(), pa.array(names)).fill_null(len(names)).to_numpy()
    first = np.full(len(categories), len(names))
    np.minimum.at(first, categories.value_parent_indices().to_numpy(), places)
    return first, {names[place] for place in set(places.tolist()) - {len(names)}}
