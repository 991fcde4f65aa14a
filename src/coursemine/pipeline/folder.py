"""A glossary's output folder during a run: its edits, and what is already up to date."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from coursemine import __version__
from coursemine.concepts.model import Edit, Glossary
from coursemine.concepts.sheet import SHEET
from coursemine.concepts.store import (
    GLOSSARY_FORMAT,
    current_edits,
    load_review,
    save_glossary,
    stored_glossary,
)
from coursemine.course.model import Course
from coursemine.course.store import LECTURES, MENTIONS
from coursemine.errors import CoursemineError
from coursemine.report.video import video_link
from coursemine.storage.atomic import locked, publishing
from coursemine.storage.manifest import digest, fingerprint

REPORT = "index.html"


class GlossaryFolder:
    """A folder that this run has to itself. `edits` includes those made since the last run.

    The manifest keeps a stamp of each step's inputs. A step whose stamp is unchanged is not redone.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._manifest = GLOSSARY_FORMAT.read_earlier(path) or {}
        self._review = load_review(path)
        self._sheet_hash = self.hash_of(SHEET)
        self.edits: list[Edit] = current_edits(path, self._review) if self._review else []
        self.earlier_steps: dict[str, str] = self._manifest.get("steps", {})
        self.steps: dict[str, str] = {}

    @classmethod
    @contextmanager
    def opened(cls, path: Path) -> Iterator["GlossaryFolder"]:
        with locked(path):
            yield cls(path)

    @property
    def has_foreign_sheet(self) -> bool:
        """Whether `concepts.csv` is here with no record of how it was written."""
        return self._review is None and self._sheet_hash is not None

    def is_current(self, step: str, *inputs: object) -> bool:
        """Stamp `step` with its inputs, and tell whether the last run had the same ones."""
        self.steps[step] = digest([__version__, *inputs])
        return self.earlier_steps.get(step) == self.steps[step]

    def step(
        self, name: str, *, inputs: object, outputs: list[str], run: Callable[[], object]
    ) -> None:
        """Run a step that writes its own files, unless they and its inputs are as they were."""

        def state() -> list[object]:
            # Anki's files carry the time of their export, so only their presence counts.
            return [
                (self.path / o).exists() if o.endswith(".apkg") else self.hash_of(o)
                for o in outputs
            ]

        if not self.is_current(name, inputs, state()):
            run()
            self.is_current(name, inputs, state())

    def is_finished(self, command: str, course: Course) -> bool:
        """Whether the last run was this command, with every step as it is now, and left it all."""
        # The report links to media by relative paths, so it depends on where the folder is.
        links = [video_link(each.video, self.path) for each in course.lectures if each.video]
        self.is_current("report", command, links)
        untouched = self._review is not None and self._sheet_hash == self._review.sheet_hash
        whole = all((self.path / name).exists() for name in (REPORT, LECTURES, MENTIONS))
        return untouched and whole and self.steps == self.earlier_steps

    def hash_of(self, name: str) -> str | None:
        return fingerprint(self.path / name) if (self.path / name).exists() else None

    def earlier_glossary(self) -> Glossary | None:
        """The last run's glossary with today's edits, unless one of its files is gone."""
        if self._review and all((self.path / name).exists() for name in (LECTURES, MENTIONS)):
            return stored_glossary(self.path, self._manifest, self._review, self.edits)
        return None

    @contextmanager
    def rewriting(self, glossary: Glossary, options: dict[str, Any]) -> Iterator[Path]:
        """Let the caller stage its files, then publish them together with the glossary's."""
        with publishing(self.path, first=SHEET) as staging:
            yield staging
            save_glossary(glossary, staging, self._review, options=options, steps=self.steps)
            if self.hash_of(SHEET) != self._sheet_hash:
                raise CoursemineError(
                    f"{self.path / SHEET}: was saved during this run, so it was left as it is. "
                    "Run the command again."
                )
