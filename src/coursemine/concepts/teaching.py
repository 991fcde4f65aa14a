"""Where each concept is taught, which is often not where it is first said, and its definition."""

from dataclasses import replace

import numpy as np

from coursemine.concepts.definitions import Wording, defining_wordings
from coursemine.concepts.model import Concept
from coursemine.concepts.occurrences import Occurrences
from coursemine.concepts.quoting import Quoter
from coursemine.concepts.ranker import OccurrenceScores
from coursemine.concepts.transcript import Transcript

_DEFINING_BONUS = 0.7  # in logits: between two likely moments, take the one that defines


class Lessons:
    """The teaching moment of every term in `found`."""

    def __init__(
        self, transcript: Transcript, found: Occurrences, scores: OccurrenceScores
    ) -> None:
        self._transcript = transcript
        self._found = found
        self._wording = defining_wordings(transcript, found)
        self._moment = found.argmax(scores.teaching + _DEFINING_BONUS * np.sign(self._wording))
        self._quoters: dict[int, Quoter] = {}

    def placed(self, concept: Concept, term: int) -> Concept:
        """`concept` with the lecture, time and definition of the term with this number."""
        transcript, moment = self._transcript, self._moment[term]
        first, last = self._found.first[moment], self._found.last[moment]
        number = int(transcript.lecture[first])
        lecture = transcript.course.lectures[number]
        span = int(transcript.start[first]), int(transcript.end[last])
        definition = ""
        if (wording := self._wording[moment]) != Wording.NONE:
            if number not in self._quoters:
                self._quoters[number] = Quoter(lecture, transcript.language)
            definition = self._quoters[number].quote(span, wording)
        return replace(
            concept,
            lecture=lecture.id,
            offset=span[0],
            seconds=lecture.seconds_at(span[0]),
            definition=definition,
        )
