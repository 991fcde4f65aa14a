"""A teacher's outline or list of terms: reading it, and finding its terms in the course."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from coursemine.concepts.candidates import from_matches
from coursemine.concepts.mentions import matches_in
from coursemine.concepts.occurrences import Occurrences
from coursemine.concepts.transcript import Transcript
from coursemine.errors import CoursemineError
from coursemine.language import LANGUAGES, Language, get_language, language_of
from coursemine.language.base import without_accents
from coursemine.language.matching import TermMatcher
from coursemine.language.rules.terms import TermRules
from coursemine.storage.table import parse_rows
from coursemine.storage.text import decode, read_bytes

if TYPE_CHECKING:
    from markdown_it.token import Token

MAX_BYTES = 2**20
_TABLES = (".csv", ".tsv")
_DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pptx", ".xls", ".xlsx", ".ods", ".html")
_MOST_WORDS = 7  # a longer stretch is a sentence, and no term

_LINK = re.compile(r"<?\bhttps?://\S+|(?<!\S)[^\s@]+@\S+")
_FORMATTING = re.compile(r"</?(?:[abiup]|br|em|strong|span|code|su[bp])\b.*>|<!--.*", re.I | re.S)
_OPERANDS = re.compile("[A-Za-zΑ-ω0-9)][A-Za-zΑ-ω0-9(]")
_MARKER = re.compile(
    r"^(?:[-*+•◦▪·–—]|\[[ xX]\]|\(?\d+(?:\.\d+)*[.)]?(?=\s)|\d+[.)]|[a-zA-Z]\))\s*"
)
_SEPARATOR = re.compile(r"[,;:，；：、。!?！？\t|]|\s[-–—]+\s|—|(?<=\w{3})\.(?:\s|$)")
_ASIDE = re.compile(r"(?<![A-Za-z])[(（]([^()（）]*)[)）]")  # not that of O(n)


class Taught(NamedTuple):
    """The terms that the course says, with their occurrences, and the others as written."""

    said: Occurrences
    not_taught: tuple[str, ...]


class _Term(NamedTuple):
    shown: str
    spellings: list[str]  # in order of preference


def read_syllabus(path: Path) -> tuple[str, ...]:
    """The entries of a text, Markdown or CSV file. Each may hold several terms."""
    suffix = path.suffix.lower()
    if suffix in _DOCUMENTS:
        raise CoursemineError(
            f"{path}: a syllabus is text, Markdown or CSV. Save it as one of those."
        )
    text = decode(read_bytes(path, MAX_BYTES), str(path)).text
    if suffix in _TABLES:
        text = "\n\n".join(_topic_cells([cells for _, cells in parse_rows(text, str(path))]))
    lines = (line.strip() for entry in _markdown_entries(text) for line in entry.splitlines())
    entries = tuple(filter(None, lines))
    if any(syllabus_terms([entry], language_of(entry)) for entry in entries):
        return entries
    raise CoursemineError(f"{path}: holds no terms. List a term or a topic on each line.")


def _markdown_entries(text: str) -> Iterator[str]:
    """Plain text is Markdown too, once indentation no longer means code."""
    from markdown_it import MarkdownIt

    rows: list[list[str]] = []
    for block in MarkdownIt().enable("table").disable(["code", "html_block"]).parse(text):
        words = _without_markup(block.children or ())
        if block.type == "tr_open":
            rows.append([])
        elif block.type == "table_close":
            yield from _topic_cells(rows)
            rows = []
        elif block.type == "inline" and rows:
            rows[-1].append(words)
        else:
            yield block.content if block.type == "fence" else words


def _without_markup(parts: Sequence["Token"]) -> str:
    """The marks of "__init__" and "a*b*c" are code, and no emphasis."""
    pieces, openings = list(map(_words_of, parts)), []
    for at, part in enumerate(parts):
        if part.nesting > 0:
            openings.append(at)
        elif part.nesting < 0:
            opening = openings.pop()
            around = "".join(pieces[max(opening - 1, 0) : opening])[-1:]
            around += "".join(pieces[at + 1 : at + 2])[:1]
            if part.markup == "__" or ("*" in part.markup and _OPERANDS.fullmatch(around)):
                pieces[opening] = pieces[at] = part.markup
    return "".join(pieces)


def _words_of(part: "Token") -> str:
    if part.type == "image" or _FORMATTING.fullmatch(part.content):
        return ""
    return "\n" if part.type.endswith("break") else part.content


def _topic_cells(rows: list[list[str]]) -> Iterator[str]:
    """The column that is headed as terms or topics; with no such heading, every cell."""
    width = max((sum(map(bool, row)) for row in rows), default=0)
    for number, row in enumerate(rows[:3]):
        below = [cells for cells in rows[number + 1 :] if cells != row]
        columns = [
            [cells[column] for cells in below if column < len(cells)] for column in _headed(row)
        ]
        if columns:
            topics = next(filter(_is_varied, columns), columns[0])
            return iter(topics)
        if sum(map(bool, row)) == width > 1:  # only a title may stand above the headings
            break
    return (cell for row in rows for cell in row)


def _headed(row: list[str]) -> Iterator[int]:
    """The columns whose heading says terms or topics, in any language and number, best first."""
    headings = [_words(cell) for cell in row]
    for code in LANGUAGES:
        for name in TermRules.of(get_language(code)).syllabus_columns:
            pattern = " ".join(f"{word}(?:e?s|e)?" for word in _words(name).split())
            yield from (at for at, text in enumerate(headings) if re.fullmatch(pattern, text))


def _is_varied(cells: list[str]) -> bool:
    """Topics differ from row to row. Semesters, which may be headed "Term" too, repeat."""
    return len(set(filter(None, cells))) > max(len(cells) / 2, 1)


def _words(heading: str) -> str:
    return " ".join(re.findall(r"\w+", without_accents(heading.lower())))


def find_syllabus(transcript: Transcript, entries: Sequence[str]) -> Taught:
    language = transcript.language
    topics = [
        _readings(topic, language)
        for entry in dict.fromkeys(entries)
        for topic in _topics(entry, language)
    ]
    spellings = [
        name
        for readings in topics
        for terms in readings
        for term in terms
        for name in term.spellings
    ]
    matcher = TermMatcher(language, ((name, name) for name in _with_closed(spellings)))
    found = from_matches(
        transcript,
        (
            (number, match)
            for number in range(len(transcript.tokens) if topics else 0)
            for match in matches_in(transcript, number, matcher)
        ),
    )

    def said(term: _Term) -> int | None:
        numbers = (
            found.index.get(language.normal_form(name)) for name in _with_closed(term.spellings)
        )
        return next((number for number in numbers if number is not None), None)

    taught: dict[int, None] = {}
    missing: dict[str, str] = {}
    for readings in topics:
        best = max(readings, key=lambda terms: sum(said(term) is not None for term in terms))
        for term in best:
            if (number := said(term)) is not None:
                taught[number] = None
            else:
                missing.setdefault(language.normal_form(term.shown), term.shown)
    return Taught(found.of_terms(list(taught))[0], tuple(missing.values()))


def syllabus_terms(entries: Sequence[str], language: Language) -> list[str]:
    """The topics of the entries and their other names, for use before there is a transcript."""
    topics = (topic for entry in entries for topic in _topics(entry, language))
    return [name for topic in topics for name in _readings(topic, language)[0][0].spellings]


def _with_closed(spellings: list[str]) -> list[str]:
    """Also without their hyphens, since "multi-class" may be transcribed as "multiclass"."""
    return [*spellings, *(name.replace("-", "") for name in spellings if "-" in name)]


def _topics(entry: str, language: Language) -> Iterator[str]:
    """The items of an entry, without numbering, sentences, or talk about the course."""
    entry = _MARKER.sub("", _MARKER.sub("", _LINK.sub("", entry)))
    # A list in brackets is more items. One item in brackets may be another name.
    entry = _ASIDE.sub(
        lambda aside: f",{aside[1]}," if _SEPARATOR.search(aside[1]) else aside[0], entry
    )
    for item in _SEPARATOR.split(entry):
        topic = _unframed(item, language)
        if _is_term(_ASIDE.sub("", topic), language):
            yield topic


def _readings(topic: str, language: Language) -> list[list[_Term]]:
    """The ways to read a topic as terms.

    "Push and pull modes" is one term, or "push modes" (or else "push") and "pull modes".
    """
    plain = _ASIDE.sub("", topic).strip()
    asides = [aside for aside in _ASIDE.findall(topic) if _is_term(aside, language)]
    whole = [_Term(topic, [plain, *asides])]
    parts = [
        _unframed(part, language) for part in TermRules.of(language).syllabus_pair.split(plain)
    ]
    parts = [part for part in parts if _is_term(part, language)]
    if not parts or parts == [plain]:
        return [whole]
    tokens, _ = language.tag(parts[-1])
    tails = [parts[-1][start:] for start in tokens.starts[1:].tolist()]
    join = language.separator.join
    shared = [_Term(part, [*(join((part, tail)) for tail in tails), part]) for part in parts[:-1]]
    return [whole, [*shared, _Term(parts[-1], parts[-1:])]]


def _unframed(item: str, language: Language) -> str:
    framing = TermRules.of(language).syllabus_framing
    item = " ".join(item.split())
    while (bare := framing.sub("", item).strip(' "“”「」《》')) != item:
        item = bare
    return item


def _is_term(text: str, language: Language) -> bool:
    return (
        any(map(str.isalpha, text))
        and len(language.words(text)) <= _MOST_WORDS
        and not TermRules.of(language).is_chatter(language.normal_form(text))
    )
