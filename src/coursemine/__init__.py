"""Turn a course's subtitles into a glossary, a subject corpus and quizzes."""

__version__ = "0.1.0"
