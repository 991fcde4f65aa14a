"""Decide the course's language, and which of a video's tracks is the lecture."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from posixpath import basename, dirname

from coursemine.course.model import Skipped
from coursemine.course.names import in_teaching_order
from coursemine.course.tracks import Track
from coursemine.errors import CoursemineError

_LANGUAGES = {"en": "English", "zh": "Chinese"}
_SUPPORTED_SHARE = 0.1  # below it, the English is a stray note in a foreign course
_ORIGINAL = re.compile(r"[-.]orig\.")  # yt-dlp's mark on the recognised, untranslated track
_AUTOMATIC = re.compile(r"[-._( ](?:orig|auto|asr|whisper|word)[-._) ]", re.IGNORECASE)
_ABOUT_THE_FILES = re.compile(
    "readme|licen[cs]e|copying|changelog|contributing|requirements|urls|videos", re.IGNORECASE
)
_CHARACTERS_PER_STOP = 400

logger = logging.getLogger(__name__)


def choose(
    tracks: Iterable[Track], language: str | None, place: str
) -> tuple[str, list[Track], list[Skipped]]:
    """The course's language, one track for each video in teaching order, and the files left out."""
    videos: dict[str, list[Track]] = defaultdict(list)
    for track in tracks:
        videos[track.file if track.has_own_ids else track.lectures[0].id].append(track)
    skipped = [
        Skipped(track.file, "is about the files, not a lecture.")
        for name in _notes_on_the_files(videos)
        for track in videos.pop(name)
    ]
    language = language or _usual_language(list(videos.values()), place)
    is_forced = not any(track.language == language for found in videos.values() for track in found)
    if is_forced:
        logger.warning(
            "%s: does not look like %s, but is read as such.", place, _LANGUAGES[language]
        )
    chosen = []
    for name in in_teaching_order(videos):
        usable = [track for track in videos[name] if is_forced or track.language == language]
        if usable:
            chosen.append(_best(usable))
            reason = f"is another track of {chosen[-1].file}."
        else:
            reason = f"is not in {_LANGUAGES[language]}, the course's language."
        left = {track.file for track in videos[name]} - {chosen[-1].file if usable else ""}
        skipped += (Skipped(file, reason) for file in sorted(left))
    return language, chosen, skipped


def _notes_on_the_files(videos: dict[str, list[Track]]) -> list[str]:
    """A README is a lecture only if no other lies beside or below it."""
    notes = [
        name
        for name, tracks in videos.items()
        if _ABOUT_THE_FILES.fullmatch(basename(name)) and not any(map(_is_timed, tracks))
    ]
    inhabited, lectures = set(), videos.keys() - set(notes)
    for name in videos:
        folders = ["", *(name[: slash.start()] for slash in re.finditer("/", name))]
        inhabited.update(folders if name in lectures else folders[:-1])
    return [name for name in notes if dirname(name) in inhabited]


def _usual_language(videos: list[list[Track]], place: str) -> str:
    """The one that most lectures have; on a tie the one that was spoken, or else English."""
    lectures, originals = Counter[str | None](), Counter[str | None]()
    supported = everything = 0
    for tracks in videos:
        lectures.update({track.language: len(track.lectures) for track in tracks})
        originals.update(track.language for track in tracks if _ORIGINAL.search(track.file))
        everything += (characters := max(track.characters for track in tracks))
        supported += characters if any(track.language for track in tracks) else 0
    if supported < _SUPPORTED_SHARE * everything:
        raise CoursemineError(
            f"{place}: is in another language than English or Chinese, the two that are supported. "
            "If it is in one of them after all, say which with --language."
        )
    language, other = sorted(_LANGUAGES, key=lambda code: (-lectures[code], -originals[code]))
    if lectures[other] == lectures[language]:
        logger.warning(
            "%s: reading the %s text. For the %s, give --language %s.",
            place,
            _LANGUAGES[language],
            _LANGUAGES[other],
            other,
        )
    return language


def _best(tracks: list[Track]) -> Track:
    longest = max(track.characters for track in tracks)

    def faults(track: Track) -> tuple[object, ...]:
        text = track.lectures[0].text
        is_fragment = 4 * track.characters + 500 < longest
        is_automatic = track.rolls or bool(_AUTOMATIC.search(basename(track.file)))
        lacks_stops = sum(map(text.count, ".?。？")) * _CHARACTERS_PER_STOP < len(text)
        is_json = track.file.lower().endswith(".json")  # mostly a recogniser's
        untimed = not _is_timed(track)
        return is_fragment, untimed, is_automatic, lacks_stops, is_json, track.is_parallel

    return min(tracks, key=faults)


def _is_timed(track: Track) -> bool:
    return bool(track.lectures[0].cues)
