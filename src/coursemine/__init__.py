"""Turn a course's subtitles into a glossary, a subject corpus and quizzes.

The names in `__all__` are the public API. Every submodule is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from coursemine.concepts.model import Concept, Glossary
    from coursemine.errors import CoursemineError
    from coursemine.pipeline.extract import extract, extract_each, load_glossary

_NAMES_BY_MODULE = {
    "errors": "CoursemineError",
    "concepts.model": "Concept Glossary",
    "pipeline.extract": "extract extract_each load_glossary",
}
__all__ = ["Concept", "CoursemineError", "Glossary", "extract", "extract_each", "load_glossary"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that `import coursemine` and `--help` cost next to nothing.
    for module, names in _NAMES_BY_MODULE.items():
        if name in names.split():
            return getattr(import_module(f"coursemine.{module}"), name)
    raise AttributeError(f"module 'coursemine' has no attribute '{name}'")
