"""What `model_choice.py` asks. The examples are from biology, which no keyed course teaches."""

from typing import NamedTuple


class Prompts(NamedTuple):
    system: str
    yes_no: tuple[str, str]
    comma: str
    name: str
    use: str
    context: tuple[int, int]  # characters before and after the term
    pick_system: str
    pick: str
    same: str


PROMPTS = {
    "en": Prompts(
        system="You help a teacher make the glossary of a course. Reply with one word: Yes or No.",
        yes_no=("yes", "no"),
        comma=", ",
        name=(
            "A glossary holds the established technical terms that a student must learn. It leaves "
            "out everyday words, the things in an example, variables, fragments and passing "
            "descriptions.\nIn a biology course:\nphotosynthesis: Yes\nobservation: No\n"
            "cell membrane: Yes\ncells divide: No\nsecond enzyme: No\nATP: Yes\npea plant: No\n"
            "role of mitosis: No\ndominant: Yes\nbasic picture: No\n\n"
            "This course covers: {topics}.\nDoes this belong in its glossary?\n{term}:"
        ),
        use=(
            "The course covers: {topics}.\nIs the lecturer teaching the phrase as a technical "
            'concept that an exam would ask about?\n"{said}"\nPhrase: {term}'
        ),
        context=(50, 90),
        pick_system="You help a teacher plan an exam. Reply only with terms, parted by commas.",
        pick=(
            "A lecture used these phrases: {terms}.\n"
            "Which {count} are the main technical concepts that it teaches?"
        ),
        same=(
            "Two names share a glossary entry only if they mean exactly the same. A narrower, "
            "related or opposite concept has its own.\nIn a biology course:\n"
            "cell membrane / plasma membrane: Yes\ncell / cell wall: No\n"
            "dominant allele / recessive allele: No\nKrebs cycle / Krebs citric acid cycle: Yes\n"
            "RNA / messenger RNA: No\ndominance / dominant trait: Yes\n\n"
            "This course covers: {topics}.\nDo these mean the same?\n{one} / {other}:"
        ),
    ),
    "zh": Prompts(
        system="你在帮助教师编写一门课程的术语表。只回答“是”或“否”。",
        yes_no=("是", "否"),
        comma="、",
        name=(
            "术语表只收学生需要掌握的专业概念，不收日常用语、例子里的事物、变量名、不完整的片段和临时的说法。\n"
            "例如在生物课上：\n光合作用：是\n观察：否\n细胞膜：是\n细胞进行：否\n三个步骤：否\nATP：是\n"
            "小白鼠：否\n有丝分：否\n显性基因：是\n基本情况：否\n\n"
            "这门课的内容：{topics}。\n下面的词应当收入它的术语表吗？\n{term}："
        ),
        use="课程内容：{topics}。\n老师是在讲授这个专业概念吗？\n“{said}”\n概念：{term}",
        context=(12, 28),
        pick_system="你在帮助教师出考题。只回答术语，用顿号隔开。",
        pick="一节课用到了这些词：{terms}。\n其中哪{count}个是这节课讲授的主要专业概念？",
        same=(
            "两个名称意思完全相同，才合成一个词条。更窄的、相关的或相反的概念各有词条。\n例如在生物课上：\n"
            "细胞膜 / 质膜：是\n细胞 / 细胞壁：否\n显性基因 / 隐性基因：否\n光合 / 光合作用：是\n"
            "RNA / 信使RNA：否\n\n"
            "这门课的内容：{topics}。\n下面两个名称意思相同吗？\n{one} / {other}："
        ),
    ),
}
