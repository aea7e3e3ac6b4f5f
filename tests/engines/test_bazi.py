from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from lunar_python.util import LunarUtil

from calculators.engines import bazi
from calculators.engines.conventions import WEIGHTS, Conventions, Scenario
from calculators.engines.cycle import BRANCHES, POSITIONS, STEMS, Branch, Pillar, Stem
from calculators.engines.facts import find_facts
from calculators.engines.relations import PATTERNS
from calculators.engines.ten_gods import ten_god
from calculators.replay.reference import GOD_IDS
from tests.support import random_pairs

DEFAULT = Conventions()
VARIANTS = {f"{name}={value}": other for name, value, other in DEFAULT.variants()}
PAIRS = random_pairs(1500, seed=4)


def facts(a, b, variant=None, scenario="marriage"):
    """Each person is stems or branches from the year on; the other half is filler."""

    def pillars(characters):
        return {
            at: Pillar(Stem(c), Branch.ZI) if c in STEMS else Pillar(Stem.JIA, Branch(c))
            for at, c in zip(POSITIONS, characters, strict=False)
        }

    return find_facts(pillars(a), pillars(b), Scenario(scenario), VARIANTS.get(variant, DEFAULT))


@pytest.mark.parametrize(
    ("relation", "variant", "table"),
    [
        ("stem-combination", None, "甲己 乙庚 丙辛 丁壬 戊癸"),
        ("stem-control", "stem-control=four-clashes", "甲庚 乙辛 丙壬 丁癸"),
        ("combination", None, "子丑 寅亥 卯戌 辰酉 巳申 午未"),
        ("clash", None, "子午 丑未 寅申 卯酉 辰戌 巳亥"),
        ("harm", None, "子未 丑午 寅巳 卯辰 申亥 酉戌"),
        ("destruction", None, "子酉 卯午 辰丑 未戌 寅亥 巳申"),
        ("destruction", "destruction=off", ""),
        ("punishment", None, "寅巳 巳申 丑戌 戌未 子卯"),
        ("punishment", "punishment=triple", "子卯"),
        ("punishment", "punishment=every-pair", "寅巳 巳申 丑戌 戌未 子卯 寅申 丑未"),
        ("self-punishment", None, "辰辰 午午 酉酉 亥亥"),
        ("semi-trine", None, "申子 子辰 亥卯 卯未 寅午 午戌 巳酉 酉丑"),
        (
            "semi-trine",
            "semi-trine=any-two",
            "申子 子辰 亥卯 卯未 寅午 午戌 巳酉 酉丑 申辰 寅戌 亥未 巳丑",
        ),
    ],
)
def test_each_table_of_pairs_in_full(relation, variant, table):
    characters = STEMS if relation.startswith("stem") else BRANCHES
    found = [
        a + b
        for a, b in product(characters, repeat=2)
        for fact in facts(a, b, variant)
        if fact.relation == relation
    ]
    assert sorted(found) == sorted({way for pair in table.split() for way in (pair, pair[::-1])})


def test_stem_control_in_full_with_the_controller_first():
    controls = ["甲乙>戊己", "丙丁>庚辛", "戊己>壬癸", "庚辛>甲乙", "壬癸>丙丁"]
    expected = {a + b for rule in controls for a, b in product(*rule.split(">"))}
    for a, b in product(STEMS, repeat=2):
        found = [
            (f.symbols, f.members[0].person) for f in facts(a, b) if f.relation == "stem-control"
        ]
        assert found == [(x, who) for x, who in ((a + b, "a"), (b + a, "b")) if x in expected]


@pytest.mark.parametrize(
    ("relation", "table"),
    [
        ("trine", "申子辰 亥卯未 寅午戌 巳酉丑"),
        ("directional", "寅卯辰 巳午未 申酉戌 亥子丑"),
        ("triple-punishment", "寅巳申 丑戌未"),
    ],
)
def test_each_table_of_threes_in_full(relation, table):
    found = Counter(
        fact.symbols
        for a, b, c in product(BRANCHES, repeat=3)
        for fact in facts(a + b, c)
        if fact.relation == relation
    )
    assert found == dict.fromkeys(table.split(), 6)  # Once for each order of its branches.


def test_a_pattern_within_one_chart_is_no_fact():
    assert not [fact for fact in facts("申子辰", "卯") if fact.relation in PATTERNS]


def test_a_full_trine_keeps_its_halves():
    assert [f.symbols for f in facts("申辰", "子") if f.relation in PATTERNS] == [
        "申子辰",
        "申子",
        "子辰",
    ]


def test_a_strict_punishment_holds_once_its_third_branch_is_on_either_chart():
    assert "punishment" in [fact.relation for fact in facts("寅申", "巳", "punishment=triple")]


@pytest.mark.parametrize(
    ("a", "b", "scenario", "seats"),
    [
        ("子子子", "辰辰辰", "marriage", "a.day b.day"),
        ("子子子", "辰辰辰", "in-laws", "a.year b.year"),
        ("辰卯子", "辰卯子", "marriage", "a.day b.year"),  # A tie goes to A,
        ("子卯辰", "子卯辰", "marriage", "a.year b.day"),
        ("子辰卯", "卯子卯辰", "marriage", "b.month a.month"),  # but the heaviest sum comes first.
    ],
)
def test_where_a_pattern_is_seated(a, b, scenario, seats):
    (half,) = (fact for fact in facts(a, b, scenario=scenario) if fact.symbols == "子辰")
    assert " ".join(map(str, half.members)) == seats


def test_the_nine_scenarios_order_the_pillars_as_published_on_the_site():
    assert {
        s: "".join(at[0] for at in sorted(w, key=w.get, reverse=True)) for s, w in WEIGHTS.items()
    } == {
        "marriage": "dmyh",
        "dating": "dhmy",
        "friendship": "mdyh",
        "business": "mdhy",
        "colleagues": "mydh",
        "parent-child": "hydm",
        "siblings": "myhd",
        "mentor": "mhdy",
        "in-laws": "ymdh",
    }


def test_ten_gods_equal_lunar_pythons_for_all_100_pairs_of_stems():
    for own, other in product(STEMS, repeat=2):
        assert ten_god(own, other) == GOD_IDS[LunarUtil.SHI_SHEN[own + other]]
    assert ten_god(Stem.XIN, Stem.BING) == "direct-officer"


def test_swapping_a_and_b_mirrors_the_facts_and_keeps_the_verdict():
    def seen(match, scenario, names):
        return Counter(
            (fact.relation, fact.symbols, fact.weight(scenario))
            if fact.relation in PATTERNS
            else (
                fact.relation,
                frozenset(
                    zip(fact.symbols, ((names[p], at) for p, at in fact.members), strict=True)
                ),
            )
            for fact in match.facts
        )

    settings = list(product(Scenario, [DEFAULT, *VARIANTS.values()]))
    for number, (a, b) in enumerate(PAIRS[:600]):
        scenario, conventions = settings[number % len(settings)]
        one, other = (
            bazi.match(a, b, scenario, conventions),
            bazi.match(b, a, scenario, conventions),
        )
        assert seen(one, scenario, {"a": 1, "b": 2}) == seen(other, scenario, {"a": 2, "b": 1})
        assert (one.verdict, one.a_sees_b) == (other.verdict, other.b_sees_a)


@pytest.mark.parametrize("scenario", Scenario)
@pytest.mark.parametrize("hours", [True, False])
def test_each_verdict_comes_out_between_8_and_45_percent_of_the_time(scenario, hours):
    pairs = PAIRS if hours else [[replace(one, hour=None) for one in pair] for pair in PAIRS]
    verdicts = Counter(bazi.match(a, b, scenario, DEFAULT).verdict for a, b in pairs)
    assert all(0.08 <= verdicts[verdict] / len(pairs) <= 0.45 for verdict in bazi.Verdict)


@pytest.mark.parametrize(
    ("harmony", "friction", "verdict"),
    [
        (41, 20, "harmonious"),
        (40, 20, "supportive"),
        (26, 20, "supportive"),
        (25, 20, "balanced"),
        (0, 0, "balanced"),
        (20, 25, "balanced"),
        (20, 40, "spirited"),
        (20, 41, "demanding"),
    ],
)
def test_the_verdict_at_each_edge_of_its_rule(harmony, friction, verdict):
    assert bazi.verdict_for(harmony, friction) == verdict
