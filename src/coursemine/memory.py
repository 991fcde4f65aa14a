"""Memory settings for the processes that we own: the command line and its workers."""

import atexit
import gc

_LARGEST_POOLED = 2**25 - 2**16  # bytes; glibc's ceiling is 32 MiB, headers included


def tune_for_batch_work() -> None:
    """Suit Python to a job that makes millions of small objects, many arrays and few cycles."""
    # By default, collecting takes a fifth of the time, and freeing at exit a twentieth.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # glibc reuses blocks up to the largest that it has seen freed, and maps others anew each time.
    bytes(_LARGEST_POOLED)
