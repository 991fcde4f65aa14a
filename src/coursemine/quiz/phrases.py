"""The words that a quiz adds to the lecturer's, in each language."""

import re
from typing import NamedTuple


class Phrases(NamedTuple):
    definition: str
    matching: str
    taught: str
    listed: str
    place: str
    credit: str
    between: str

    def beyond_place(self, feedback: str, title: str) -> str:
        """What `feedback` says beside the answer and its place: a credit, or a teacher's words."""
        place = re.escape(title) + r"(?:\D{1,5}[\d:]+)?"
        taught = self.taught.replace(".", r"\.").format(term="[^“]+?", place=place)
        return re.sub(taught, "", feedback, count=1).strip()


PHRASES = {
    "en": Phrases(
        definition="Which term has this definition? “{description}”",
        matching="Match each definition with its term.",
        taught="The answer is “{term}”. See {place}.",
        listed="{term}: {place}.",
        place="{lecture}, at {time}",
        credit="Definition from {credit}.",
        between=" ",
    ),
    "zh": Phrases(
        definition="哪个术语符合下面的定义？“{description}”",
        matching="请为每条定义选出对应的术语。",
        taught="答案是“{term}”。见 {place}。",
        listed="{term}：{place}。",
        place="{lecture}，{time}",
        credit="定义来源：{credit}。",
        between="",
    ),
}
