"""Progress bars, shown on a terminal only."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def progress(
    items: Iterable[T], description: str, *, total: int | None = None, unit: str = "it"
) -> Iterator[T]:
    """Pass `items` through, with a bar on stderr once the work has taken a second."""
    if not getattr(sys.stderr, "isatty", bool)():
        return iter(items)
    from tqdm import tqdm  # slow to import, and most runs show no bar

    return iter(tqdm(items, description, total=total, unit=unit, leave=False, delay=1))
