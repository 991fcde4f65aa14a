"""The `term` tier: the subject's vocabulary beyond the glossary."""

from coursemine.concepts.candidate_table import CandidateTable
from coursemine.concepts.transcript import Flags

_LEAST_SCORE = -3.5  # in logits


def subject_vocabulary(table: CandidateTable) -> Flags:
    """For each candidate, whether it is a term of the subject."""
    likely = (table.logit > _LEAST_SCORE) & (table.found.counts > 1)
    return likely | table.in_dictionary | (table.tagged_share > 0.5)
