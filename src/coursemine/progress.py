"""Progress bars, shown on a terminal only."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(
    items: Iterable[T], description: str, *, total: int | None = None, unit: str = "it"
) -> Iterator[T]:
    """Pass `items` through, with a bar on stderr once the work has taken a second."""
    yield from tqdm(items, description, total=total, unit=unit, disable=None, leave=False, delay=1)
