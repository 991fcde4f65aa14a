"""Words about the course itself and the vague nouns of speech, which textbooks do not have."""

from coursemine.language import Language

_EVERYDAY_ZIPF = 4.0

# Everyday words before one of these make no concept: "last lecture", "funny thing".
_HEADS = frozenset(
    """
    lecture video slide chapter lesson homework quiz exam syllabus semester textbook handout
    blackboard whiteboard thing stuff guy lot reminder recap
    trick week tomorrow yesterday professor instructor
    """.split()
)
_CHINESE_HEADS = tuple(
    "同学 同学们 老师 课程 节课 本节 本章 这节 一节 小节 一讲 作业题 例子 东西 事情 幻灯片".split()
)
# These are chatter alone, but may end a term: "reaction time", "training example".
_ALONE = frozenset(
    """
    course student example question answer way time kind sort bit point fact case idea reason
    people minute moment today page section part sense place one thank exercise picture
    detail summary introduction review topic talk look want know think going say
    result difference definition terminology notation
    问题 内容 情况 方面 地方 部分 意思 概念 方法 方式 过程 特点 作用 结果 介绍 讨论 视频 课 章 节
    谢谢 再见 大家好 定义 形式 例题 性质 特性 原因
    """.split()
)
_PHRASES = frozenset({"office hour", "problem set", "little bit", "next time", "last time"})
_EMPTY = frozenset("called call known named name term concept little special going".split())


def is_vague(word_key: str) -> bool:
    """Whether a word adds nothing to a definition."""
    return word_key in _ALONE or word_key in _HEADS or word_key in _EMPTY


def is_chatter(key: str, language: Language) -> bool:
    if key in _ALONE or key in _PHRASES or key in language.stop_words:
        return True
    if language.separator:
        *modifiers, head = key.split(" ")
        return head in _HEADS and all(language.zipf(word) > _EVERYDAY_ZIPF for word in modifiers)
    return key.endswith(_CHINESE_HEADS)
