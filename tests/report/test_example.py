from importlib.resources import files

import pytest

from coursemine.corpus.documents import read_documents
from coursemine.course.read import read_course
from coursemine.dictionary.files import read_dictionary


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_example_is_whole(language):
    example = files("coursemine") / "example" / language
    course = read_course(example / "lectures")
    assert (course.language, len(course.lectures), course.skipped) == (language, 5, ())
    assert all(lecture.cues for lecture in course.lectures)
    assert len({article.id for article in read_documents(example / "articles.jsonl")}) == 20
    assert len(read_dictionary(example / "dictionary.csv").disciplines) == 3
