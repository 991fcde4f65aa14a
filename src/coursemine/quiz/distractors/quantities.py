"""Wrong answers for a quantity: other numbers, with the same unit and precision."""

import re

# Not the number in a name: "CO2", "carbon-14", "5-HT".
_NUMBER = re.compile(
    r"(?<![A-Za-z\d.,^{_])(?<![A-Za-z]-)(?:\d{1,3}(?:,\d{3})+|\d{1,12}(?:\.\d{1,9})?)"
    r"(?!\d|st|nd|rd|th|-[A-Z])"
)
_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_PERCENT = re.compile(r"\s*(?:%|percent|per cent)")
_STEPS = (1, -1, 2, -2, 3, -3, 4, 5)
_FACTORS = (2, 0.5, 1.5, 0.75, 1.25, 0.25, 3, 10, 0.1)
_YEARS = range(1400, 2100)


def other_quantities(answer: str) -> list[str]:
    """`answer` with other numbers, likeliest first; none unless it has exactly one number."""
    if answer.lower() in _WORDS:
        places = (_WORDS.index(answer.lower()) + step for step in _STEPS)
        words = [_WORDS[place] for place in places if 0 < place < len(_WORDS)]
        return words if answer.islower() else list(map(str.capitalize, words))
    if len(found := list(_NUMBER.finditer(answer))) != 1:
        return []
    number = found[0]
    before, after = answer[: number.start()], answer[number.end() :]
    value = float(number[0].replace(",", ""))
    decimals = len(number[0].partition(".")[2])
    if not decimals and value <= 12:
        others = [value + step for step in _STEPS]
    elif number[0].isdigit() and value in _YEARS and after.strip(" .") in ("", "年"):
        others = [value - 11 * step for step in _STEPS]
    else:
        others = [value * factor for factor in _FACTORS]
    highest = 100 if _PERCENT.match(after) and value <= 100 else float("inf")
    style = f"{',' if ',' in number[0] else ''}.{decimals}f"
    lowest = 1 if after.rstrip(".").endswith("s") and not decimals else 0  # no "1 chambers"
    texts = (format(other, style) for other in others if lowest < other <= highest)
    return [before + text + after for text in dict.fromkeys(texts) if text != number[0]]
