"""Choose three wrong answers for a draft, so that exactly one of the four choices fits."""

from collections.abc import Iterator, Sequence

import numpy as np

from coursemine.concepts.model import Concept, Glossary
from coursemine.quiz.distractors.closeness import Encoder
from coursemine.quiz.distractors.grammar import capitalised, is_plural
from coursemine.quiz.distractors.propose import fair_choices
from coursemine.quiz.distractors.query import Query
from coursemine.quiz.distractors.signals import Shortlist, Signals
from coursemine.quiz.distractors.subject import Subject
from coursemine.quiz.distractors.wrongness import same_thing
from coursemine.quiz.drafts import Draft
from coursemine.quiz.model import GAP
from coursemine.quiz.stems.clue import TERM, Flaw, Form
from coursemine.quiz.stems.fitness import Fitness
from coursemine.quiz.support import Support

DISTRACTORS = 3
_SHORTLIST = 150
_CONSIDERED = 25
# How many key concepts may suit a stem's words better than its answer does.
_MOST_RIVALS = {Form.MENTION: 3, Form.SUBJECT: 15}
_RIVALS_OF_MINOR_TERM = 3
# In a gap, a distractor has at most this share of the answer's support.
_MOST_SUPPORT = {Form.MENTION: 0.7, Form.SUBJECT: 1.0}


class Options:
    """Distractors are the course's own concepts: a stranger would be known for wrong at sight."""

    def __init__(self, glossary: Glossary, subject: Subject, encoder: Encoder | None) -> None:
        self._subject = subject
        self._language = language = subject.language
        self._signals = Signals(subject, encoder)
        self._fitness = Fitness(glossary)
        self._concepts = {subject.terms.numbers[language.key(c.name)]: c for c in subject.concepts}
        self._support = Support(subject, list(self._concepts))
        self._offered = np.zeros(len(subject.terms), bool)
        for term, concept in self._concepts.items():
            self._offered[term] = self._fitness.suits(concept, Form.COPULA)

    def is_ambiguous(self, draft: Draft) -> bool:
        """Whether the stem's words point to other concepts more than to its own."""
        form, term = draft.clue.form, self._term(draft.concept)
        most = _MOST_RIVALS.get(form)
        if draft.concept.tier != "key" and form < Form.NAMING:
            most = _RIVALS_OF_MINOR_TERM
        if most is None:
            return False
        support, stem = self._support.of(draft.clue.text, term), self._language.key(draft.clue.text)
        rivals = sum(
            support[other] > support[term] and self._subject.terms.keys[other] not in stem
            for other, concept in self._concepts.items()
            if concept.tier == "key"
        )
        return rivals > most or (form == Form.MENTION and not support[term])

    def are_confusable(self, one: Concept, other: Concept) -> bool:
        renamed = self._term(other) in self._subject.other_names.get(self._term(one), ())
        return renamed or same_thing(one.name, other.name, self._language)

    def choose(self, drafts: Sequence[Draft]) -> Iterator[list[str] | Flaw]:
        """For each draft, its answer and then its distractors, or why it has none."""
        queries = [
            Query.of(draft.clue.text.replace(TERM, GAP), draft.concept.name, self._subject)
            for draft in drafts
        ]
        shortlists = self._signals.shortlists(queries, self._offered, _SHORTLIST)
        return map(self._choices, drafts, shortlists)

    def _choices(self, draft: Draft, shortlist: Shortlist) -> list[str] | Flaw:
        if not (answer := self._spelled(draft.concept, draft)):
            return Flaw.LONELY
        candidates = self._candidates(draft, shortlist)
        # A word that only the answer shares with the stem would point at it.
        if self._fitness.overlap(draft.concept.name, draft.clue.text):
            decoys = [c for c in candidates if self._fitness.overlap(c.name, draft.clue.text)]
            if not decoys:
                return Flaw.GIVEAWAY
            candidates.insert(0, decoys[0])
        chosen: list[Concept] = []
        for concept in candidates:
            if len(chosen) < DISTRACTORS and not any(
                self.are_confusable(concept, c) for c in chosen
            ):
                chosen.append(concept)
        if len(chosen) < DISTRACTORS:
            return Flaw.LONELY
        choices = [answer, *(self._spelled(concept, draft) for concept in chosen)]
        return list(map(capitalised, choices)) if draft.clue.text.startswith(TERM) else choices

    def _candidates(self, draft: Draft, shortlist: Shortlist) -> list[Concept]:
        """Wrong answers of the right form, best first, and key concepts before the others."""
        answer, found = self._term(draft.concept), []
        support = self._support.of(draft.clue.text, answer)
        ceiling = _MOST_SUPPORT.get(draft.clue.form, np.inf) * max(support[answer], 1)
        # A term said in the same breath is often another name, or the wider kind.
        source = self._language.key(draft.source)
        for term, _ in fair_choices(shortlist, self._subject):
            concept = self._concepts[term]
            said = self._subject.terms.keys[term] in source
            if support[term] <= ceiling and not said and self._spelled(concept, draft):
                found.append(concept)
            if len(found) == _CONSIDERED:
                break
        places = {concept.name: place for place, concept in enumerate(found, 1)}
        return sorted(found, key=lambda c: places[c.name] * (1 if c.tier == "key" else 4))

    def _spelled(self, concept: Concept, draft: Draft) -> str:
        """The concept's name in the number that a gap needs; empty if the course never has that."""
        if is_plural(concept.name, self._language) == draft.plural:
            return concept.name
        written = self._subject.terms.spellings[self._term(concept)][draft.plural]
        if self._language.key(written) == self._language.key(concept.name):
            return written
        return "" if draft.clue.is_gap else concept.name

    def _term(self, concept: Concept) -> int:
        return self._subject.terms.numbers[self._language.key(concept.name)]
