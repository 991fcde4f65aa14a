"""Read a file, folder or zip of lectures as a `Course`."""

import re
from collections.abc import Sequence
from pathlib import Path

from coursemine.course.model import Course, Cue, Lecture
from coursemine.errors import CoursemineError
from coursemine.language.detect import detect_language
from coursemine.storage.jsonl import read_jsonl
from coursemine.storage.manifest import fingerprint, visible_files
from coursemine.storage.text import read_text

_TIME = r"(?:(\d+):)?(\d+):(\d+(?:[.,]\d+)?)"
_TIMING = re.compile(rf"^(?:\d+\n)?{_TIME} --> {_TIME}.*", re.MULTILINE)
_NOISE = re.compile(r"<[^>]*>|\[[A-Z][^\]]*\]|>>|^[A-Z ]+:")


def read_course(
    path: str | Path,
    *,
    language: str | None = None,
    disciplines: Sequence[str] = (),
    encoding: str | None = None,
    videos: str | Path | None = None,
) -> Course:
    """Read the lectures at `path`, in teaching order."""
    path = Path(path)
    lectures, listed, inputs = [], {}, {}
    for file in visible_files(path) if path.is_dir() else [path]:
        inputs[file.name] = fingerprint(file)
        if file.name.endswith((".jsonl", ".jsonl.gz")):
            for _, record in read_jsonl(file):
                name = record["id"]
                lectures.append(Lecture(name, record.get("title") or name, record["text"]))
                listed |= dict.fromkeys(record.get("disciplines", ()))
        elif file.suffix in (".srt", ".vtt"):
            lectures.append(_subtitles(file.stem, read_text(file, encoding)))
        elif file.suffix in (".txt", ".md"):
            lectures.append(Lecture(file.stem, file.stem, read_text(file, encoding)))
    language = language or detect_language(" ".join(lecture.text for lecture in lectures))
    if not lectures or not language:
        raise CoursemineError(f"{path}: has no lectures in English or Chinese.")
    return Course(path.stem, language, tuple(lectures), tuple(disciplines or listed), (), inputs)


def course_fingerprint(path: str | Path) -> str:
    """A hash of all that `read_course` depends on."""
    return fingerprint(Path(path))


def _subtitles(name: str, source: str) -> Lecture:
    pieces = _TIMING.split(source.replace("\r", ""))
    lines: list[str] = []
    cues, offset = [], 0
    for at in range(1, len(pieces), 7):
        start, end = _seconds(*pieces[at : at + 3]), _seconds(*pieces[at + 3 : at + 6])
        for line in pieces[at + 6].splitlines():
            if (line := _NOISE.sub("", line).strip()) and [line] != lines[-1:]:
                cues.append(Cue(offset, start, end))
                lines.append(line)
                offset += len(line) + 1
    return Lecture(name, name, " ".join(lines), tuple(cues))


def _seconds(hours: str | None, minutes: str, seconds: str) -> float:
    return int(hours or 0) * 3600 + int(minutes) * 60 + float(seconds.replace(",", "."))
