import base64
import random

import pytest

from coursemine.course.read import read_course
from coursemine.course.youtube import find_youtube_ids
from coursemine.errors import CoursemineError

WATCH = "https://www.youtube.com/watch?v="


def videos(path, **options):
    return [lecture.video for lecture in read_course(path, **options).lectures]


@pytest.mark.parametrize(
    "name",
    [
        "Heaps [xK7-qZb2Rw4].en.vtt",
        "Heaps-xK7-qZb2Rw4.en.vtt",
        "007-xK7-qZb2Rw4-Heaps.en.vtt",
        "xK7-qZb2Rw4 Heaps.srt",
    ],
)
def test_a_youtube_id_gives_the_video_and_leaves_the_title(folder, name):
    (lecture,) = read_course(folder([name])).lectures
    assert lecture.video == f"{WATCH}xK7-qZb2Rw4"
    assert lecture.title.removeprefix("007 ") == "Heaps"


def test_edx_names_its_files_by_the_id(lecture):
    read = lecture('{"start": [0], "end": [9], "text": ["A heap."]}', "subs_-Qorvix2048.srt.sjson")
    assert (read.video, read.title) == (f"{WATCH}-Qorvix2048", "subs_-Qorvix2048")


def test_ordinary_names_are_not_ids():
    words = """BinaryTrees Definitions lecture_010 HashTables4 CS50Lecture Intro_to_AI TCPandUDP_4
    CS101_Lec04 20200102_10 Ch2MLvsDL_4 myFirstApps week1-notes QuickSort_A Part2bGraph"""
    for word in words.split():
        assert not find_youtube_ids([word, f"01-{word}-a", f"Heaps [{word}]", f"Heaps-{word}"])


def test_every_id_of_a_playlist_is_found():
    draw = random.Random(0).randbytes
    ids = [base64.urlsafe_b64encode(draw(8)).decode()[:11] for _ in range(300)]
    found = find_youtube_ids([f"Talk-{each}" for each in ids])
    assert [video.url for video in found.values()] == [WATCH + each for each in ids]


def test_media_beside_the_subtitles_wins_and_is_not_skipped(folder, monkeypatch):
    names = ["a/w1.en.srt", "a/w1.mkv", "a/w1.mp4", "w1.srt", "x [xK7-qZb2Rw4].srt"]
    path = folder([*names, "x [xK7-qZb2Rw4].webm"])
    monkeypatch.chdir(path)
    assert videos(".") == [str(path / "a/w1.mp4"), None, str(path / "x [xK7-qZb2Rw4].webm")]
    assert videos("a/w1.en.srt") == [str(path / "a/w1.mp4")]
    assert (read_course(".").skipped, read_course(".").name) == ((), "course")


@pytest.mark.parametrize(
    "listing",
    [
        "http://v.test/2?a=1,2\n\nhttps://v.test/10\n",
        "URL\nhttp://v.test/2?a=1,2\nhttps://v.test/10",
        'lecture,url\nlec10,https://v.test/10\nlec2,"http://v.test/2?a=1,2"',
        "Videos\n\nURL;File\nhttps://v.test/10;LEC10.en.srt\nhttp://v.test/2?a=1,2;Lecture 2\n",
    ],
)
def test_a_list_of_urls(folder, tmp_path, listing):
    expected = ["http://v.test/2?a=1,2", "https://v.test/10"]
    path = folder(["lec2.srt", "lec2.mp4", "lec10.en.srt"])
    (tmp_path / "urls.txt").write_text(listing)
    assert videos(path, videos=tmp_path / "urls.txt") == expected
    assert videos(folder({"videos.csv": listing})) == expected


@pytest.mark.parametrize(
    ("listing", "message"),
    [
        ("w1,javascript:alert(1)", "line 1: 'javascript:alert.1.' is not a web address"),
        ("w1,https://v.test/1\nw2,www.v.test/2", "line 2: 'www.v.test/2' is not a web address"),
        ("https://v.test/1", "has 1 URLs for 2 lectures"),
        ("lecture,url", "has no http or https URL"),
    ],
)
def test_a_faulty_list_is_refused(folder, listing, message):
    folder(["w1.srt", "w2.srt"])
    with pytest.raises(CoursemineError, match=message):
        read_course(folder({"videos.csv": listing}))


def test_a_row_for_an_unknown_lecture_is_reported(folder, caplog):
    folder(["w1.srt", "w2.srt"])
    path = folder({"videos.csv": "w1,https://v.test/1\nw2,\nw3,https://v.test/3"})
    assert videos(path) == ["https://v.test/1", None]
    assert "line 3: names no single lecture" in caplog.text
