"""Scores against the labels that people gave, which nothing else may read."""
