"""One ordered `map`, in this process, over local processes or on a Dask cluster."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from coursemine.errors import CoursemineError, require_extra

Job = TypeVar("Job")
Result = TypeVar("Result")

_JOBS_AHEAD_PER_WORKER = 2
_CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Workers:
    """Where jobs run: on `count` local processes, or on the Dask `scheduler` if there is one."""

    count: int = 1
    scheduler: str | None = None

    def __post_init__(self) -> None:
        if self.count < 1:
            raise CoursemineError(f"--workers is {self.count}. Give 1 or more.")
        if self.scheduler:
            require_extra("dask", "--scheduler", "distributed")

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """Yield `function(job)` in the order of `jobs`, reading only a few jobs ahead.

        Jobs and results must pickle, and paths in them must be absolute. A job whose worker
        dies on a cluster runs again, so it must be safe to repeat.
        """
        if self.count == 1 and not self.scheduler:
            yield from map(function, jobs)
            return
        pool = _cluster(self.scheduler) if self.scheduler else _processes(self.count)
        with pool as (executor, size):
            running: deque[Future[Result]] = deque()
            for job in jobs:
                running.append(executor.submit(function, job))
                if len(running) > size * _JOBS_AHEAD_PER_WORKER:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()


@contextmanager
def _processes(count: int) -> Iterator[tuple[Executor, int]]:
    # Unlike the standard pool, loky needs no `__main__` guard in the caller's script.
    from loky import BrokenProcessPool, ProcessPoolExecutor

    threads = str(max(1, (os.cpu_count() or 1) // count))
    limits = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), threads)
    executor = ProcessPoolExecutor(count, env=limits)
    try:
        yield executor, count
    except BaseException as error:
        executor.shutdown(kill_workers=True)
        if isinstance(error, BrokenProcessPool):
            raise CoursemineError(
                "A worker process was killed, perhaps for lack of memory. "
                "Run the command again, with fewer --workers."
            ) from error
        raise
    executor.shutdown()


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    from distributed import Client

    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise CoursemineError(
            f"{address}: no Dask scheduler answers ({error}). "
            "Start `dask scheduler` and give the address that it prints."
        ) from error
    with client:
        yield client.get_executor(pure=False), max(sum(client.nthreads().values()), 1)
