"""Distractors, questions and their export formats."""
