import pytest

from coursemine.course.read import read_course


def _srt(*texts):
    times = [f"00:{2 * n // 60:02}:{2 * n % 60:02},000" for n in range(len(texts) + 1)]
    return "".join(
        f"{n + 1}\n{times[n]} --> {times[n + 1]}\n{text}\n\n" for n, text in enumerate(texts)
    )


@pytest.fixture(scope="session")
def srt():
    """SRT with one cue of two seconds for each text."""
    return _srt


@pytest.fixture
def folder(tmp_path):
    """Write a course of {name: text or bytes}, or of names that all get the same subtitles."""

    def write(files):
        if not isinstance(files, dict):
            files = dict.fromkeys(files, _srt("A heap is a tree."))
        for name, content in files.items():
            path = tmp_path / "course" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / "course"

    return write


@pytest.fixture
def lecture(folder):
    """The lecture that one file gives."""

    def read(content, name="w1.srt", **options):
        (only,) = read_course(folder({name: content}) / name, **options).lectures
        return only

    return read
