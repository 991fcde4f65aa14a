import pytest
from hypothesis import given
from hypothesis import strategies as st

from coursemine.quiz.drafts import Drafter
from coursemine.quiz.stems import chinese, english
from coursemine.quiz.stems.clue import TERM, Context, Flaw
from coursemine.quiz.stems.fitness import Fitness


@pytest.fixture(scope="module")
def drafts(make_glossary):
    def find(text, term, language="en"):
        glossary = make_glossary({"one": text}, {term: ()}, language)
        return Drafter(glossary, None).drafts(glossary.concepts[0])

    return find


def best(drafts):
    return next((d.clue.text.replace(TERM, "_") for d in drafts if not d.flaw), None)


@pytest.mark.parametrize(
    "text",
    [
        "A spooler is a program that holds print jobs in line.",
        "Okay, so basically, a spooler is just a program that holds print jobs in line, right?",
        "A program that holds print jobs in line is called a spooler.",
        "We call a program that holds print jobs in line a spooler.",
        "Here is something called a spooler, which is a program that holds print jobs in line.",
        "Next is what's called a spooler. It's a program that holds print jobs in line.",
        "A spooler is a a program that holds print jobs in line, and I'll show you one now.",
        "What a spooler is, it's a program that holds print jobs in line.",
    ],
)
def test_wordings_of_one_definition(drafts, text):
    assert best(drafts(text, "spooler")) == "A program that holds print jobs in line."


@pytest.mark.parametrize(
    ("text", "stem"),
    [
        (
            "Now, the spooler sends each waiting job to the printer.",
            "The _ sends each waiting job to the printer.",
        ),
        (
            "Print jobs wait on the disk until a printer becomes free. This is called a spooler.",
            "Print jobs wait on the disk until a printer becomes free. This is called a _.",
        ),
    ],
)
def test_gaps(drafts, text, stem):
    assert best(drafts(text, "spooler")) == stem


@pytest.mark.parametrize(
    ("description", "flaw"),
    [
        ("a program that, uh, sort of holds, you know, print stuff", Flaw.RAMBLING),
        ("a program that holds print holds print jobs in line", Flaw.RAMBLING),
        ("a program that holds [inaudible] jobs in line", Flaw.RAMBLING),
        ("a program that holds these print jobs in line", Flaw.DEPENDENT),
        ("a program that holds print jobs over here", Flaw.DEPENDENT),
        ("a program that copies job x into buffer y", Flaw.DEPENDENT),
        ("a place where they wait for printers and plotters", Flaw.DEPENDENT),
        ("a program that we discussed in the printing lecture", Flaw.DEPENDENT),
        ("a very important part of modern operating systems", Flaw.VAGUE),
        ("a kind of program", Flaw.VAGUE),
        ("a program that hands print jobs to remote spoolers", Flaw.GIVEAWAY),
    ],
)
def test_a_weak_description_is_withheld_with_its_reason(drafts, description, flaw):
    found = drafts(f"A spooler is {description}.", "spooler")
    assert best(found) is None
    assert found[0].flaw == flaw


@pytest.mark.parametrize(
    "text",
    [
        "The spooler is not responsible for disk quotas or network traffic.",
        "If the printer jams, we stop, and the spooler is a program that drops waiting jobs.",
        "Is a spooler a program that holds print jobs in line?",
        "Drivers, daemons and the spooler start when the machine boots.",
        "a spooler is a program that holds print jobs in line so what we do is",
    ],
)
def test_what_is_no_plain_statement_gives_no_stem(drafts, text):
    assert best(drafts(text, "spooler")) is None


@pytest.mark.parametrize(
    "text",
    [
        "打印队列是按照先后顺序保存作业的数据结构。",
        "好\n那打印队列呢\n是指按照先后顺序\n保存作业的\n数据结构\n那我们来看一下",
        "我们讲完了。按照先后顺序保存作业的数据结构，叫做打印队列。",
        "打印队列是指什么呢\n它是指按照先后顺序保存作业的数据结构\n比如说",
    ],
)
def test_wordings_of_one_chinese_definition(drafts, text):
    assert best(drafts(text, "打印队列", "zh")) == "按照先后顺序保存作业的数据结构。"


def test_everyday_words_of_other_subjects_are_no_flaw(drafts):
    assert best(drafts("A commodity is a good that traders buy in bulk on exchanges.", "commodity"))
    assert best(drafts("自变量是指实验中由研究者主动操纵的因素。", "自变量", "zh"))


def test_traditional_characters_stay_as_written(drafts):
    found = drafts("打印隊列是指按照先後順序保存作業的數據結構。", "打印队列", "zh")
    assert best(found) == "按照先後順序保存作業的數據結構。"


@pytest.mark.parametrize(
    "text",
    [
        "打印队列是保存这些作业和设备信息的数据结构。",
        "打印队列是操作系统里非常重要的数据结构。",
        "打印队列是我们刚才讨论过保存作业的数据结构。",
        "打印队列是指在多个用户提交作业的时候\n那我们来看",
        "打印队列是保存作业的数据结构吗？",
    ],
)
def test_weak_chinese_gives_no_stem(drafts, text):
    assert best(drafts(text, "打印队列", "zh")) is None


def test_a_shared_part_of_a_chinese_word_counts_as_overlap(make_glossary):
    fitness = Fitness(make_glossary({}, {}, "zh"))
    assert fitness.overlap("字符串", "由字符构成的序列") == pytest.approx(2 / 3)
    assert fitness.overlap("字符串", "由数字构成的串") == 0


SPEECH = st.lists(
    st.sampled_from(
        [
            *"a the is called which , . -- it this of 是 的 叫做 是指 呢 ， 。 结构 那".split(),
            " ",
            "\n",
        ]
    ),
    max_size=14,
)


@given(st.tuples(SPEECH, SPEECH, SPEECH, SPEECH))
def test_any_words_give_clues_with_at_most_one_gap(parts):
    for rules, separator in ((english, " "), (chinese, "")):
        earlier, before, after, later = (separator.join(part) for part in parts)
        context = Context(earlier, before + separator, separator + after + ".", later)
        assert all(clue.text.count(TERM) <= 1 for clue in rules.clues(context))
