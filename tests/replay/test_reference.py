"""The reference's arithmetic yields the traditional tables."""

from datetime import datetime
from itertools import product

import pytest

from calculators.replay import reference
from calculators.replay.reference import BRANCHES, STEMS, Fact, Pillars


def links(
    a: str, b: str, conventions: dict[str, str] | None = None, scenario: str = "marriage"
) -> set[Fact]:
    def chart(branches: str) -> Pillars:
        return tuple("甲" + branch for branch in branches)  # Stems play no part in branch links.

    return reference.branch_links(chart(a), chart(b), scenario, conventions or {})


def symbols(facts: set[Fact], kind: str) -> set[str]:
    return {fact[1] for fact in facts if fact[0] == kind}


@pytest.mark.parametrize(
    ("kind", "conventions", "pairs"),
    [
        ("combination", {}, "子丑 寅亥 卯戌 辰酉 巳申 午未"),
        ("clash", {}, "子午 丑未 寅申 卯酉 辰戌 巳亥"),
        ("harm", {}, "子未 丑午 寅巳 卯辰 申亥 酉戌"),
        ("destruction", {}, "子酉 卯午 辰丑 未戌 寅亥 巳申"),
        ("destruction", {"destruction": "off"}, ""),
        ("punishment", {}, "寅巳 巳申 丑戌 戌未 子卯"),
        ("punishment", {"punishment": "triple"}, "子卯"),
        ("punishment", {"punishment": "every-pair"}, "寅巳 巳申 丑戌 戌未 子卯 寅申 丑未"),
        ("self-punishment", {}, "辰辰 午午 酉酉 亥亥"),
    ],
)
def test_branch_pairs(kind: str, conventions: dict[str, str], pairs: str) -> None:
    facts = {fact for x, y in product(BRANCHES, repeat=2) for fact in links(x, y, conventions)}
    assert symbols(facts, kind) == {*pairs.split(), *pairs[::-1].split()}


def test_patterns() -> None:
    facts = {fact for x, y, z in product(BRANCHES, repeat=3) for fact in links(x + y, z)}
    assert symbols(facts, "trine") == {"申子辰", "亥卯未", "寅午戌", "巳酉丑"}
    assert symbols(facts, "directional") == {"寅卯辰", "巳午未", "申酉戌", "亥子丑"}
    assert symbols(facts, "triple-punishment") == {"寅巳申", "丑戌未"}
    assert symbols(links("辰子", "申"), "semi-trine") == {"申子"}
    assert symbols(links("辰", "申", {"semi-trine": "any-two"}), "semi-trine") == {"申辰"}


def test_third_branch_completes_a_punishment() -> None:
    assert symbols(links("寅", "巳申", {"punishment": "triple"}), "punishment") == {"寅巳"}


def test_seating_follows_weight_then_person() -> None:
    assert ("semi-trine", "申子", ("a.day", "b.day")) in links("申丑申", "子丑子")
    assert ("semi-trine", "申子", ("a.year", "b.year")) in links("申丑申", "子丑子", {}, "in-laws")
    assert ("semi-trine", "申子", ("b.day", "a.hour")) in links("丑申丑子", "子丑申")
    assert ("semi-trine", "申子", ("a.year", "b.month")) in links("申子丑", "申子丑")


def test_stems() -> None:
    assert reference.stem_facts(("己丑",), ("甲子",), {}) == {
        ("stem-combination", "己甲", ("a.year", "b.year")),
        ("stem-control", "甲己", ("b.year", "a.year")),
    }
    facts = {
        fact
        for x, y in product(STEMS, repeat=2)
        for fact in reference.stem_facts((x + "子",), (y + "子",), {"stem-control": "four-clashes"})
    }
    assert symbols(facts, "stem-control") == {"庚甲", "辛乙", "壬丙", "癸丁"}


def test_day_boundary() -> None:
    charts = reference.charts(datetime(2024, 3, 10, 23, 30))
    assert charts["23"][2:] == ("甲戌", "甲子")
    assert charts["0"][2:] == ("癸酉", "甲子")


def test_ten_gods() -> None:
    gods = reference.ten_gods(("戊辰", "壬戌", "辛酉"), ("丙子", "甲午", "丙子"))
    assert gods == ("direct-officer", "direct-wealth")
