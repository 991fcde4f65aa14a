"""A worker's log reaches nobody, so its notices travel back with its result."""

import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

Notice = tuple[int, str]  # level, message

_package = logging.getLogger("coursemine")


class _Collector(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.notices: list[Notice] = []
        self._thread = threading.get_ident()  # a Dask worker runs several jobs at once

    def emit(self, record: logging.LogRecord) -> None:
        if record.thread == self._thread:
            self.notices.append((record.levelno, record.getMessage()))


@contextmanager
def collected_notices(*, enabled: bool) -> Iterator[list[Notice]]:
    collector = _Collector()
    if enabled:
        _package.setLevel(logging.INFO)
        _package.addHandler(collector)
    try:
        yield collector.notices
    finally:
        _package.removeHandler(collector)


def replay(notices: Iterable[Notice]) -> None:
    for level, message in notices:
        _package.log(level, "%s", message)
