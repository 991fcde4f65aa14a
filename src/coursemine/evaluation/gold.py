"""Read people's labels."""

from dataclasses import dataclass, field
from pathlib import Path

from coursemine.language import Span
from coursemine.storage.jsonl import read_jsonl


@dataclass(frozen=True)
class LabelledLecture:
    """A lecture with the id and text that `read_course` gives it. None means not labelled."""

    id: str
    text: str = field(repr=False)
    disciplines: tuple[str, ...] = ()
    spans: tuple[Span, ...] | None = None
    concepts: tuple[str, ...] | None = None


def read_gold(path: Path) -> list[LabelledLecture]:
    return [
        LabelledLecture(
            str(record["id"]),
            record["text"],
            tuple(record.get("disciplines", ())),
            tuple(map(tuple, record["spans"])) if "spans" in record else None,
            tuple(record["concepts"]) if "concepts" in record else None,
        )
        for _, record in read_jsonl(path)
    ]
