"""`tag`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from coursemine.course.model import Mention
from coursemine.course.read import read_course
from coursemine.course.store import provenance, save_lectures, save_mentions
from coursemine.parallel import Workers
from coursemine.pipeline.arguments import several
from coursemine.storage.atomic import locked, publishing
from coursemine.storage.manifest import MANIFEST, FolderFormat, fingerprint
from coursemine.tagger.store import model_design
from coursemine.tagger.tagging import tag_course

TAGS_FORMAT = FolderFormat("tags", 1, "tag")


@dataclass(frozen=True)
class TagResult:
    """The folder that was written, the mentions in it, and each concept's count, highest first."""

    folder: Path
    mentions: tuple[Mention, ...] = field(repr=False)
    concepts: dict[str, int] = field(repr=False)


def tag(
    course: str | Path,
    output: str | Path,
    *,
    model: str | Path,
    language: str | None = None,
    disciplines: Sequence[str] = (),
    encoding: str | None = None,
    workers: int = 1,
    scheduler: str | None = None,
) -> TagResult:
    """Write the spans that a model from `train_tagger` marks, as `mentions.jsonl` in `output`."""
    folder, model, pool = Path(output), Path(model), Workers(workers, scheduler)
    model_design(model)
    TAGS_FORMAT.read_earlier(folder)
    read = read_course(
        course, language=language, disciplines=several(disciplines), encoding=encoding
    )
    with locked(folder):
        mentions = tag_course(read, model, pool)
        with publishing(folder) as staging:
            save_lectures(staging, read.lectures)
            save_mentions(staging, mentions)
            TAGS_FORMAT.write(
                staging,
                options={"language": read.language, "model": fingerprint(model / MANIFEST)},
                **provenance(read),
            )
    counts = Counter(mention.concept for mention in mentions)
    return TagResult(folder, tuple(mentions), dict(counts.most_common()))
