"""Read a file, folder or zip of lectures as a `Course`."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from posixpath import basename

from coursemine.course import notices
from coursemine.course.choice import choose
from coursemine.course.files import InputFile, check_size, list_files, portable
from coursemine.course.model import Course, Lecture, Skipped
from coursemine.course.names import MEDIA, SUFFIXES, lecture_id, titles
from coursemine.course.tracks import Track, read_tracks
from coursemine.course.videos import VIDEO_LIST, listed_videos, media_files
from coursemine.course.youtube import find_youtube_ids
from coursemine.errors import CoursemineError
from coursemine.language import get_language
from coursemine.storage.manifest import digest
from coursemine.storage.text import check_encoding, decode, read_bytes

MAX_COURSE_CHARACTERS = 200_000_000


def read_course(
    path: str | Path,
    *,
    language: str | None = None,
    disciplines: Sequence[str] = (),
    encoding: str | None = None,
    videos: str | Path | None = None,
) -> Course:
    """Read the lectures at `path`, in teaching order.

    The language and each file's encoding are inferred unless given. `videos` is a list of URLs.
    A file that cannot be read is logged and put in `Course.skipped`; if none can, or the course
    is neither English nor Chinese, `CoursemineError` says so.
    """
    path = Path(path)
    source = Source(str(path), course_name(path), list_files(path), videos)
    return source.read(language, disciplines, encoding)


def course_fingerprint(path: str | Path, videos: str | Path | None = None) -> str:
    """A hash of all the files that `read_course` depends on, made without parsing any."""
    path = Path(path)
    return Source(str(path), course_name(path), list_files(path), videos).fingerprint()


def course_name(path: Path) -> str:
    name = portable(Path(os.path.abspath(path)).name)
    if os.path.isdir(path):
        return name
    return name[:-4] if name.lower().endswith(".zip") else lecture_id(name)


@dataclass
class _Reading:
    """What came of the files, before the lectures are chosen from them."""

    tracks: list[Track] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    hashes: dict[str, str] = field(default_factory=dict)
    encodings: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Source:
    """The files of one course. `place` stands for it in messages."""

    place: str
    name: str
    files: Sequence[InputFile]
    videos: str | Path | None = None

    def fingerprint(self) -> str:
        check_size(self.files, self.place)
        contents = [(file.name, _content_hash(file)) for file in self.files]
        listed = self.videos and read_bytes(Path(self.videos)).hex()
        return digest([self.name, contents, media_files(self.files), listed])

    def read(
        self, language: str | None, disciplines: Sequence[str], encoding: str | None
    ) -> Course:
        if language:
            get_language(language)
        check_encoding(encoding)
        check_size(self.files, self.place)
        reading = self._read_files(encoding)
        language, tracks, passed_over = choose(reading.tracks, language, self.place)
        tracks, clashing = _with_unique_ids(tracks)
        skipped = reading.skipped + clashing + passed_over
        courses = list(dict.fromkeys(name for track in tracks for name in track.courses))
        notices.report(self.place, tracks, skipped, {} if encoding else reading.encodings)
        listed = (name for track in tracks for name in track.disciplines)
        return Course(
            name=courses[0] if len(courses) == 1 else self.name,
            language=language,
            lectures=self._with_listed_videos(list(self._lectures(tracks))),
            disciplines=tuple(dict.fromkeys(disciplines or listed)),
            skipped=tuple(skipped),
            inputs={track.file: reading.hashes[track.file] for track in tracks},
        )

    def _read_files(self, encoding: str | None) -> _Reading:
        reading, characters = _Reading(), 0
        for file in self.files:
            if file.suffix not in SUFFIXES:
                if file.suffix not in MEDIA and not _is_video_list(file):
                    reading.skipped.append(Skipped(file.name, notices.UNKNOWN_FORMAT))
                continue
            try:
                content, reading.hashes[file.name] = file.read()
                tracks, reading.encodings[file.name] = read_tracks(file, content, encoding)
            except CoursemineError as error:
                reason = str(error).removeprefix(file.name).lstrip(":, ")
                reading.skipped.append(Skipped(file.name, reason))
                continue
            reading.tracks += tracks
            characters += sum(track.characters for track in tracks)
            if characters > MAX_COURSE_CHARACTERS:
                raise CoursemineError(
                    f"{self.place}: has more than the limit of {MAX_COURSE_CHARACTERS:,} "
                    "characters. If these are several courses, use --each."
                )
        if not reading.tracks:
            raise notices.nothing_readable(self.place, reading.skipped)
        return reading

    def _lectures(self, tracks: list[Track]) -> Iterator[Lecture]:
        """Each lecture, with the title and video that its file's name leads to."""
        named = {track.lectures[0].id: track for track in tracks if not track.has_own_ids}
        names = {path: basename(path) for path in named}
        edx = {names[path] for path, track in named.items() if track.file.endswith(".sjson")}
        youtube = find_youtube_ids(set(names.values()), edx)
        found = {path: youtube[name] for path, name in names.items() if name in youtube}
        title = titles(names | {path: video.rest for path, video in found.items()})
        videos = {path: video.url for path, video in found.items()} | media_files(self.files)
        for track in tracks:
            for lecture in track.lectures:
                yield replace(
                    lecture,
                    title=lecture.title or title[lecture.id] or names[lecture.id],
                    video=lecture.video or videos.get(lecture.id),
                )

    def _with_listed_videos(self, lectures: list[Lecture]) -> tuple[Lecture, ...]:
        if self.videos:
            place, content = str(self.videos), read_bytes(Path(self.videos))
        elif file := next(filter(_is_video_list, self.files), None):
            place, content = f"{self.place}/{file.name}", file.read()[0]
        else:
            return tuple(lectures)
        urls = listed_videos(decode(content, place).text, place, lectures)
        return tuple(replace(each, video=urls.get(each.id, each.video)) for each in lectures)


def _with_unique_ids(tracks: list[Track]) -> tuple[list[Track], list[Skipped]]:
    kept, skipped, owners = [], [], dict[str, str]()
    for track in tracks:
        ids = [lecture.id for lecture in track.lectures]
        if taken := next((name for name in ids if name in owners), None):
            reason = f"has the id '{taken}', as does {owners[taken]}. Give each lecture its own."
            skipped.append(Skipped(track.file, reason))
        else:
            owners |= dict.fromkeys(ids, track.file)
            kept.append(track)
    return kept, skipped


def _is_video_list(file: InputFile) -> bool:
    return file.name.lower() == VIDEO_LIST


def _content_hash(file: InputFile) -> str | None:
    try:
        return file.read()[1] if file.suffix in SUFFIXES or _is_video_list(file) else None
    except CoursemineError as error:
        return str(error)
