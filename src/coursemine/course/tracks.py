"""From one file's bytes to its tracks: its words, in each language that it has them in."""

import re
from dataclasses import dataclass

from coursemine.course import prose, records
from coursemine.course.bilingual import split_translations
from coursemine.course.captions import Caption, parse_ass, parse_stamped, parse_timed
from coursemine.course.files import InputFile
from coursemine.course.joining import join_captions
from coursemine.course.model import Cue, Lecture
from coursemine.course.names import JSON_LINES, lecture_id
from coursemine.course.noise import spoken
from coursemine.course.repeats import unrolled, without_loops
from coursemine.course.timed_json import parse_timed_json
from coursemine.errors import CoursemineError
from coursemine.language.detect import detect_language
from coursemine.storage.jsonl import parse_json, parse_jsonl
from coursemine.storage.text import decode

_LINE = re.compile(r".+\n?|\n")
_LINE_END = re.compile("[\r\x0b\x0c\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    r"[\0-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
    r"(?:(?<=\x1b)\[[\d;]{0,20}m)?"  # a recogniser's terminal colours
)
_LOOKS_LIKE_JSON = re.compile(r'\s*(?:\{\s*"|\[\s*[\[{])')


@dataclass(frozen=True)
class Track:
    """A file's lectures: one that is named after the file, or several that have their own ids."""

    file: str
    lectures: tuple[Lecture, ...]
    language: str | None
    has_own_ids: bool = False
    courses: tuple[str, ...] = ()
    disciplines: tuple[str, ...] = ()
    rolls: bool = False
    is_parallel: bool = False  # the file has a translation too
    loops: int = 0  # captions that were dropped as repeats

    @property
    def characters(self) -> int:
        return sum(len(lecture.text) for lecture in self.lectures)


def read_tracks(file: InputFile, content: bytes, encoding: str | None) -> tuple[list[Track], str]:
    """The tracks of a file, at least one, and the encoding that it was read in."""
    if not content:
        raise CoursemineError(f"{file.name}: is empty. Fetch it again.")
    source, encoding = decode(content, file.name, encoding)
    if tracks := [track for track in _parse(source, file) if _has_words(track)]:
        return tracks, encoding
    raise CoursemineError(f"{file.name}: has no words. Check that it is the right file.")


def _parse(source: str, file: InputFile) -> list[Track]:
    name = file.name
    if file.suffix in JSON_LINES and not source.startswith("["):
        lines = (line[0] for line in _LINE.finditer(source))
        found = records.from_records(parse_jsonl(lines, name, file.line_numbers), name)
        return [_of_records(name, found)]
    if file.suffix in (".json", ".sjson", *JSON_LINES):
        return _parse_json(source, name)
    source = source.replace("\r\r\n", "\n").replace("\r\n", "\n")
    source = _INVISIBLE.sub("", _LINE_END.sub("\n", source))
    if file.suffix in (".md", ".markdown"):
        title, text = prose.from_markdown(source)
        return [Track(name, _lecture(name, text, title=title), detect_language(text))]
    # Files are often named for another format than the one that they hold.
    captions = parse_ass(source, name) if "\nDialogue:" in source and "[Events]" in source else []
    if captions := captions or parse_timed(source) or parse_stamped(source):
        return _of_captions(name, captions)
    if file.suffix == ".txt":
        text = prose.from_text(source)
        return [Track(name, _lecture(name, text), detect_language(text))]
    if _LOOKS_LIKE_JSON.match(source):
        return _parse_json(source, name)
    raise CoursemineError(
        f"{name}: has no subtitle cues. If it is a transcript without times, rename it to .txt."
    )


def _parse_json(source: str, name: str) -> list[Track]:
    try:
        value = parse_json(source)
    except ValueError as error:
        raise CoursemineError(
            f"{name}: is not valid JSON ({error}). If it is JSON Lines, rename it to .jsonl."
        ) from None
    if found := records.from_json(value, name, lecture_id(name)):
        return [_of_records(name, found)]
    if (captions := parse_timed_json(value, name)) is None:
        raise CoursemineError(
            f"{name}: is JSON, but not subtitles. Give edX, Whisper or SRT files."
        )
    cleaned = (line._replace(text=_INVISIBLE.sub("", line.text).strip()) for line in captions)
    return _of_captions(name, list(cleaned))


def _of_captions(name: str, captions: list[Caption]) -> list[Track]:
    captions = [caption for caption in captions if caption.text]
    once = unrolled(captions)
    sides = split_translations(spoken(once or captions))
    tracks = []
    for side in sides:
        kept = without_loops(side)
        text, cues = join_captions(kept)
        tracks.append(
            Track(
                name,
                _lecture(name, text, cues),
                detect_language(text),
                rolls=once is not None,
                is_parallel=len(sides) > 1,
                loops=len(side) - len(kept),
            )
        )
    return tracks


def _of_records(name: str, found: records.Records) -> Track:
    language = detect_language("\n".join(lecture.text for lecture in found.lectures))
    return Track(name, found.lectures, language, True, found.courses, found.disciplines)


def _lecture(name: str, text: str, cues: tuple[Cue, ...] = (), title: str = "") -> tuple[Lecture]:
    return (Lecture(lecture_id(name), title, text, cues),)


def _has_words(track: Track) -> bool:
    return any(re.search(r"\w", lecture.text) for lecture in track.lectures)
