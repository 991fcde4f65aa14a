"""Wrong answers for a question: terms of the subject, ranked by a small fitted network."""
