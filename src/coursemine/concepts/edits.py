"""What people changed in `concepts.csv`, worked out by comparing it with what was written."""

from collections.abc import Sequence
from dataclasses import replace

from coursemine.concepts.model import Concept, Edit
from coursemine.concepts.sheet import COLUMNS
from coursemine.language import Language

_ROUNDING = 0.0051  # a spreadsheet may save a score with two decimals


def updated_edits(
    earlier: Sequence[Edit],
    written: Sequence[Concept],
    edited: Sequence[Concept],
    columns: set[str],
    language: Language,
) -> list[Edit]:
    """`earlier`, plus the changes from `written` to `edited`, which has only these `columns`."""
    edits = {edit.shown_as: edit for edit in earlier}
    missing = {concept.name: concept for concept in written}
    # A copied row comes after its original, so the first of two namesakes is the original.
    pairs = [(missing.pop(row.name, None), row) for row in edited]
    by_key = {language.key(name): name for name in missing}
    by_mentions: dict[int, list[Concept]] = {}
    for concept in missing.values():
        by_mentions.setdefault(concept.mentions, []).append(concept)

    changed = []
    for before, row in pairs:
        if before is None:
            before = missing.get(by_key.get(language.key(row.name), "")) or _renamed_from(
                row, [c for c in by_mentions.get(row.mentions, ()) if c.name in missing]
            )
            if before:
                del missing[before.name]
        if before is None:
            blank = Concept(row.name, tier="candidate")
            new = replace(row, status=row.status or "keep")
            edit = edits.pop(row.name, Edit(row.name))
            changed.append(_compared(edit, blank, new, columns | {"status", "tier"}))
        else:
            edit = edits.pop(before.name, Edit(before.name))
            changed.append(_compared(edit, before, row, columns))
    deleted = [replace(edits.pop(name, Edit(name)), status="drop") for name in missing]
    return [edit for edit in (*edits.values(), *deleted, *changed) if edit != Edit(edit.subject)]


def _renamed_from(row: Concept, suspects: Sequence[Concept]) -> Concept | None:
    """The vanished row whose figures this one still carries."""
    return max(
        (concept for concept in suspects if abs(concept.score - row.score) < _ROUNDING),
        key=lambda concept: (
            concept.definition == row.definition,
            concept.lecture == row.lecture,
            -abs(concept.score - row.score),
            len(set(concept.name) & set(row.name)),
        ),
        default=None,
    )


def _compared(edit: Edit, before: Concept, after: Concept, columns: set[str]) -> Edit:
    if after.name != before.name:
        edit = replace(edit, name=after.name if after.name != edit.subject else None)
    if "aliases" in columns and after.aliases != before.aliases:
        added = [alias for alias in after.aliases if alias not in before.aliases]
        removed = [alias for alias in before.aliases if alias not in after.aliases]
        edit = replace(
            edit,
            added_aliases=(*(a for a in edit.added_aliases if a not in removed), *added),
            removed_aliases=(*(a for a in edit.removed_aliases if a not in added), *removed),
        )
    if "tier" in columns and after.tier != before.tier:
        edit = replace(edit, tier=after.tier)
    if "definition" in columns and after.definition.split() != before.definition.split():
        edit = replace(edit, definition=after.definition)
    if "status" in columns and after.status != before.status:
        edit = replace(edit, status=after.status)
    if columns - set(COLUMNS) or not edit.notes:
        edit = replace(edit, notes=after.notes)
    return edit
