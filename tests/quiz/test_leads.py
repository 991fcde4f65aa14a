import pytest

from coursemine.language import get_language
from coursemine.language.han import in_script_of
from coursemine.quiz.stems.leads import lead_definition

MEANING = "a layer of hot rock beneath the crust"


@pytest.mark.parametrize(
    "lead",
    [
        "The mantle is {}. It is thick.",
        "In geology, geophysics and astronomy, a mantle (Latin: mantellum (cloak)) is {}.",
        "A mantle, also known as the middle layer, is {}; it creeps.",
        "Mantle or mesosphere refers to {}, but not on the Moon.",
    ],
)
def test_an_english_lead_gives_its_description(lead):
    found = lead_definition(lead.format(MEANING), ["mantle"], get_language("en"))
    assert found == "A layer of hot rock beneath the crust."


@pytest.mark.parametrize(
    "lead",
    [
        "",
        "A cross-section of the Earth. The mantle is {}.",
        "The upper mantle is {}.",
        "The mantle is thought by some to be {}.",
        "The mantle is {}, rich in SiO[2].",
        "The mantle is {}, as shown by A. B. Name.",
        "The mantle is sometimes taken for {}.",
        "The mantle, in contrast to the core, which is {}.",
    ],
)
def test_any_other_opening_gives_none(lead):
    assert not lead_definition(lead.format(MEANING), ["mantle"], get_language("en"))


@pytest.mark.parametrize(
    "lead",
    ["地幔是{}。它很厚。", "在地質學中，地幔（英語：mantle），又稱地函，是指{}；它很厚。"],
)
def test_a_chinese_lead_gives_its_description(lead):
    meaning = "位於地殼與地核之間的岩石層"
    assert lead_definition(lead.format(meaning), ["地幔"], get_language("zh")) == f"{meaning}。"


@pytest.mark.parametrize("lead", ["地幔指的是地壳与地核之间那一层岩石。", f"地幔{'又称甲' * 36}。"])
def test_a_chinese_lead_that_does_not_fit_gives_none(lead):
    assert not lead_definition(lead, ["地幔"], get_language("zh"))


def test_a_definition_follows_a_simplified_course():
    assert in_script_of("这节课讲地壳", "地殼（Ａ），岩石層") == "地壳（Ａ），岩石层"
    assert in_script_of("這節課講地殼", "地殼") == "地殼"
