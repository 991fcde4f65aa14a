"""Tell the user what reading a course left out, guessed or changed."""

import logging
from collections import defaultdict

from coursemine.course.model import Skipped
from coursemine.course.tracks import Track
from coursemine.errors import CoursemineError

UNKNOWN_FORMAT = "is not in a format that coursemine reads."

_FORMATS = "SRT, WebVTT, SBV, ASS, edX or Whisper JSON, text, Markdown or JSON Lines"
_MOST_NAMED = 20

logger = logging.getLogger(__name__)


def report(
    place: str, tracks: list[Track], skipped: list[Skipped], guesses: dict[str, str]
) -> None:
    """Log what there is to say about the chosen `tracks`. `guesses` are the files' encodings."""
    if skipped:
        count = f"{len(skipped)} file{'s' * (len(skipped) > 1)}"
        for line in (f"{place}: skipped {count}.", *_listing(skipped)):
            logger.warning("%s", line)
    guessed = defaultdict(list)
    for track in tracks:
        if not guesses.get(track.file, "utf").startswith(("utf", "ascii")):
            guessed[guesses[track.file]].append(track.file)
    for encoding, files in guessed.items():
        logger.warning(
            "%s: guessed the encoding %s for %s. If the text looks wrong, give --encoding.",
            place,
            encoding,
            _some(files),
        )
    if looping := [track for track in tracks if track.loops]:
        logger.warning(
            "%s: collapsed sentences repeated cue after cue in %s (repeats dropped: %d).",
            place,
            _some([track.file for track in looping]),
            sum(track.loops for track in looping),
        )
    if len(courses := {name for track in tracks for name in track.courses}) > 1:
        logger.warning(
            "%s: holds %d courses, which are read as one. For a result each, use --each.",
            place,
            len(courses),
        )


def nothing_readable(place: str, skipped: list[Skipped]) -> CoursemineError:
    if len(skipped) != 1:
        lines = [f"{place}: has no readable lecture. Give {_FORMATS}.", *_listing(skipped)]
        return CoursemineError("\n".join(lines))
    file, reason = skipped[0]
    place = place if place.endswith(file) else f"{place}: has no readable lecture. {file}"
    mark = "," if reason.startswith(("line ", "entry ")) else ":"
    remedy = f" Give {_FORMATS}." if reason == UNKNOWN_FORMAT else ""
    return CoursemineError(f"{place}{mark} {reason}{remedy}")


def _listing(skipped: list[Skipped]) -> list[str]:
    """A broken lecture must not be lost among slides and pictures, so those come last."""
    ordered = sorted(skipped, key=lambda each: each.reason == UNKNOWN_FORMAT)
    lines = [f"  {file}: {reason}" for file, reason in ordered[:_MOST_NAMED]]
    return lines + [f"  and {len(skipped) - _MOST_NAMED} more."] * (len(skipped) > _MOST_NAMED)


def _some(files: list[str]) -> str:
    return ", ".join(files[:3]) + (f" and {len(files) - 3} more" if len(files) > 3 else "")
