"""What a file's name says: which lecture it is, where that comes in the course, and its title."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from posixpath import basename, dirname, splitext

JSON_LINES = (".jsonl", ".ndjson")
SUFFIXES = (*".srt .vtt .sbv .ass .ssa .sjson .json .txt .md .markdown".split(), *JSON_LINES)
# Those that every browser plays come first.
MEDIA = tuple(
    ".mp4 .webm .m4v .mov .ogv .mkv .mp3 .m4a .ogg .opus .wav .flac .aac .avi .flv .wmv".split()
)

_REGION = r"(?:[-_](?:orig|auto|hans|hant|us|gb|uk|au|ca|cn|tw|hk|sg|br|pt|es|419))*"
_OUR_LANGUAGES = "en|eng|zh|zho|chi|chn|chs|cht"
_LANGUAGE_NAMES = "english|chinese|french|german|spanish|japanese|korean|russian|portuguese"
_TAG = (
    rf"(?:{_OUR_LANGUAGES}|{_LANGUAGE_NAMES}|cn|sc|tc|ar|de|es|fr|hi|id|it|ja|ko|nl|pl|pt|ru|th|tr"
    rf"|uk|vi|fra|fre|deu|ger|spa|jpn|kor|rus|中文|英文|中英|双语|简体|繁体|繁體){_REGION}"
)
_TRACK_WORD = "captions?|subtitles?|transcript|auto|generated|community|sentence|word|timings"
_TRACK_ENDING = re.compile(
    rf"""(?<=[^/]) (?:
      \. (?: gz | {"|".join(suffix[1:] for suffix in SUFFIXES + MEDIA)}
           | {_TAG} (?:[+&_-]{_TAG})? | (?:en|zh)-[\w-]{{2,24}}
           | auto | asr | orig | cc | sdh | forced | transcript | whisper )
    | [-_] (?:{_OUR_LANGUAGES}) {_REGION}
    | [ ]? [(\[] (?:{_TAG}) (?:[ ]\(?auto(?:-generated)?\)?)? [)\]]
    | [-_ ] (?:{_LANGUAGE_NAMES}) (?:[-_ ](?:{_TRACK_WORD})){{1,3}}
    ) $""",
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_ENDING = 64

_LABELS = "lecture|lec|lesson|chapter|ch|week|wk|unit|module|part|session|episode|day|class"
_LABELLED = re.compile(rf"(?<![a-z])(?:{_LABELS})[-_. #]*(\d+[a-z]?(?:[-_.]\d+)*)|第(\d+)")
_NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty",
    "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx",
)
_NUMBERS = {word: n for words in _NUMBER_WORDS for n, word in enumerate(words.split(), 1)}
_SPELLED = re.compile(rf"(?<![a-z])((?:{_LABELS})[-_. ]+)({'|'.join(_NUMBERS)})(?![a-z])")
_HAN_DIGITS = "零一二三四五六七八九"
_HAN_NUMBER = re.compile(
    rf"(?<=[第（(])[{_HAN_DIGITS}十百]+|(?<![^\W_])[{_HAN_DIGITS}十百]+(?![^\W_])"
    rf"|[{_HAN_DIGITS}十百]+$"
)
_LEADING_NUMBER = re.compile(r"\d*")
_PIECES = re.compile(r"(\d{1,18})|([^\W\d_]+)")

_QUALITY = re.compile(r"[-_ .]\d{3,4}(?:p|kb?)$", re.IGNORECASE)
_INDEX_BEFORE_LABEL = re.compile(rf"^\d+[-_. ]+(?=(?:{_LABELS})[-_. ]*\d)", re.IGNORECASE)
_HEADING = re.compile(
    rf"^({_LABELS})[-_. ]*0*(\d+[a-z]?(?:[-_.]\d+)*)(?![^\W_])[-_.:\s]*", re.IGNORECASE
)
_SPELLED_OUT = {"lec": "lecture", "ch": "chapter", "wk": "week"}
# yt-dlp writes these in place of the characters that a file name may not have.
_STAND_INS = str.maketrans("：？｜＂＊＜＞⧸", ':?|"*<>/')
_SERIES = re.compile(r" (?:\([^()]{12,}\)|[|｜-] [^|｜]{12,})$")


def suffix_of(file: str) -> str:
    """In lower case, and without a last `.gz`."""
    return splitext(file.lower().removesuffix(".gz"))[1]


def lecture_id(file: str) -> str:
    """A file's name without format and language: `w1.en.srt` and `w1.mp4` both give `w1`."""
    while ending := _TRACK_ENDING.search(file, max(len(file) - _LONGEST_ENDING, 0)):
        file = file[: ending.start()]
    return file


def is_numbered_part(name: str) -> bool:
    """Whether a folder is named like `week1` or `第一章`."""
    return bool(_LABELLED.match(_with_digits(name)))


def in_teaching_order(ids: Iterable[str]) -> list[str]:
    """Sort paths so that lecture 2 comes before lecture 10, in each folder."""
    paths = {path: tuple(path.split("/")) for path in ids}
    siblings: dict[str, set[str]] = defaultdict(set)
    for path in paths:
        siblings[dirname(path)].add(basename(path))
    by_label = {folder for folder, names in siblings.items() if _labels_give_order(names)}

    def key(path: str) -> list[tuple[object, ...]]:
        *folders, name = paths[path]
        last = _natural(_label_numbers(name) if dirname(path) in by_label else name)
        return [*((_natural(folder), folder) for folder in folders), (last, name)]

    return sorted(paths, key=key)


def titles(names: Mapping[str, str]) -> dict[str, str]:
    """A title for each id, from its file's name. Namesakes get their folder's name in front."""
    series = {match[0] if (match := _SERIES.search(name)) else "" for name in names.values()}
    shared = series.pop() if len(series) == 1 and len(names) > 1 else ""
    plain = {path: _title(name.removesuffix(shared)) for path, name in names.items()}
    uses = Counter(plain.values())
    return {
        path: " / ".join([*map(_title, path.split("/")[:-1]), title]) if uses[title] > 1 else title
        for path, title in plain.items()
    }


def _title(name: str) -> str:
    title = _INDEX_BEFORE_LABEL.sub("", _QUALITY.sub("", name))
    if title.translate(_STAND_INS).isascii():
        title = title.translate(_STAND_INS)
    heading = ""
    if match := _HEADING.match(title):
        label, number = match[1].lower(), re.sub("[-_]", ".", match[2])
        heading, title = f"{_SPELLED_OUT.get(label, label).title()} {number}", title[match.end() :]
    if " " not in name and "_" not in title:
        title = re.sub(r"(?<!\d)-|-(?!\d)", " ", title)
    title = " ".join(title.replace("_", " ").split())
    if title.partition(" ")[0].islower():
        title = title[0].upper() + title[1:]
    return ": ".join(filter(None, (heading, title))) or name


def _labels_give_order(names: set[str]) -> bool:
    """True for `Heaps - Lecture 4`, and for `01_lesson-2-1` when several names start with 01."""
    leading = {match[0] for name in names if (match := _LEADING_NUMBER.match(name))}
    labelled = {_natural(_label_numbers(name)) for name in names}
    return len(leading) < len(names) and len(labelled) == len(names) and () not in labelled


def _label_numbers(name: str) -> str:
    return " ".join(latin or han for latin, han in _LABELLED.findall(_with_digits(name)))


def _natural(name: str) -> tuple[tuple[int, int, str], ...]:
    pieces = _PIECES.findall(_with_digits(name))
    return tuple((0, int(digits), "") if digits else (1, 0, word) for digits, word in pieces)


def _with_digits(name: str) -> str:
    name = _SPELLED.sub(lambda match: f"{match[1]}{_NUMBERS[match[2]]}", name.casefold())
    return _HAN_NUMBER.sub(lambda match: str(_han_value(match[0][:8])), name)


def _han_value(numeral: str) -> int:
    total = digit = 0
    for character in numeral:
        if character in _HAN_DIGITS:
            digit = digit * 10 + _HAN_DIGITS.index(character)
        else:
            total, digit = total + (digit or 1) * (10 if character == "十" else 100), 0
    return total + digit
