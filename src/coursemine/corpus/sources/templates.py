"""The few templates that carry a sentence's words or numbers. All others are dropped."""

import re
from collections.abc import Callable

from coursemine.corpus.sources.prose import HOLE

_LINK_OR_BAR = re.compile(r"(\[\[[^\[\]]*\]\])|\|")
_NAMED = re.compile(r"\s*+([\w -]{1,30}?)\s*+=")
_NUMBER = re.compile(r"[-−+]?[\d.,/+]+(?:e-?\d+)?")
_RANGE_WORDS = {"-": "–", "–": "–", "to(-)": " to ", "and(-)": " and ", "+/-": " ± ", "x": " × "}
_RANGE_WORDS |= {word: f" {word} " for word in ("to", "and", "or", "by", "±", "×")}
_UNITS = {"C": "°C", "F": "°F", "km2": "km²", "m2": "m²", "m3": "m³", "sqmi": "sq mi"}
_UNITS |= {"km3": "km³", "sqft": "sq ft", "cuft": "cu ft", "sqkm": "km²", "acre": "acres"}
_SCALES = {"e3": "thousand ", "e6": "million ", "e9": "billion "}
_CONSTANTS = {"nbsp": " ", "ndash": "–", "mdash": "—", "snd": " – ", "spnd": " – ", "pi": "π"}
_CONSTANTS |= {"spaced ndash": " – ", "'": "’", "'s": "’s", "=": "=", "·": " · ", "sic": ""}
# Notes on a sentence, which is whole without them.
_NOTE = re.compile(r"sfn|efn|refn|cit|cn$|fact$|rp?$|clarif|wh[eoi]|dubious|anchor|.* needed$")

Arguments = dict[int | str, str]


def expand(template: str) -> str:
    """The text of a template, given what stands between its braces, or a HOLE."""
    head, _, rest = template.partition("|")
    name = head.strip().lower().replace("_", " ")
    if name.startswith("formatnum:"):
        return head.partition(":")[2].strip()
    if writer := _WRITERS.get("lang-" if name.startswith("lang-") else name):
        return writer(_arguments(rest)).strip() or HOLE
    return _CONSTANTS.get(name, "" if _NOTE.match(name) else HOLE)


def _arguments(text: str) -> Arguments:
    arguments: Arguments = {}
    position = 0
    for argument in _LINK_OR_BAR.sub(lambda match: match[1] or "\x01", text).split("\x01"):
        if named := _NAMED.match(argument):
            name = int(named[1]) if named[1].isdecimal() else named[1]
            arguments[name] = argument[named.end() :].strip()
        else:
            position += 1
            arguments[position] = argument.strip()
    return arguments


def _numbered(arguments: Arguments) -> list[str]:
    return [value for name, value in arguments.items() if isinstance(name, int) and value]


def _nth(position: int, pattern: str = "{}") -> Callable[[Arguments], str]:
    return lambda arguments: pattern.format(arguments[position]) if position in arguments else ""


def _measure(arguments: Arguments) -> str:
    """The measure as the editor gave it: "5 to 7 km", "6 ft 2 in". The conversion is left out."""
    values, text = _numbered(arguments), ""
    for number, word in zip(values[::2], values[1::2], strict=False):
        if not _NUMBER.fullmatch(number):
            break
        unit = _SCALES[word[:2]] + word[2:] if word[:2] in _SCALES else _UNITS.get(word, word)
        text += number + _RANGE_WORDS.get(word, f" {unit} ")
    return text


def _value(arguments: Arguments) -> str:
    number, *errors = _numbered(arguments) or [""]
    error = "".join(text if text[0] in "(+-−" else f"±{text}" for text in errors)
    power = f"×10^{arguments['e']}" if "e" in arguments else ""
    return f"{number}{error}{power} {arguments.get('u') or arguments.get('ul', '')}"


def _fraction(arguments: Arguments) -> str:
    *whole, above, below = ["1", *values] if len(values := _numbered(arguments)) == 1 else values
    return " ".join([*whole, f"{above}/{below}"])


def _date(arguments: Arguments) -> str:
    return "-".join(part.zfill(2) for part in _numbered(arguments)[:3])


_WRITERS: dict[str, Callable[[Arguments], str]] = {
    name: writer
    for names, writer in {
        "convert|cvt": _measure,
        "val": _value,
        "frac|sfrac|fraction": lambda a: _fraction(a) if _numbered(a) else "/",
        "birth date|death date|birth date and age|death date and age|start date|end date": _date,
        "chem|chem2": lambda arguments: "".join(_numbered(arguments)),
        "lang|transl|transliteration": lambda arguments: "".join(_numbered(arguments)[-1:]),
        "lang-|nowrap|nobr|small|smaller|big|math|mvar|var|em|strong|sc|smallcaps|abbr|code|"
        "nihongo|ill|keypress|sub|vanchor|quote|blockquote|railgauge|date|"
        "link-en|le|link-ja|lj": _nth(1),
        "tsl": lambda arguments: arguments.get(4) or arguments.get(3, ""),
        "as of": lambda a: _nth(1, "as of {}" if "lc" in a else "As of {}")(a),
        "circa|c.": lambda arguments: f"c. {arguments.get(1, '')}",
        "e": _nth(1, "×10^{}"),
        "sup": _nth(1, "^{}"),
        "sqrt": _nth(1, "√{}"),
        "angbr": _nth(1, "⟨{}⟩"),
        "us$|usd": _nth(1, "US${}"),
    }.items()
    for name in names.split("|")
}
