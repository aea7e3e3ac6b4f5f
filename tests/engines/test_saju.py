from collections import Counter
from itertools import product

import pytest

from calculators.engines import saju
from calculators.engines.cycle import BRANCHES, ELEMENTS
from calculators.engines.saju import Flow, Zodiac
from tests.support import random_pairs


def test_the_published_example_adds_up_to_86_and_is_golden():
    assert saju.tally(Flow.FEEDS, Zodiac.TRINE, Flow.CONTROLS) == 86
    assert saju.tier_for(86) == "golden"


def test_the_tally_is_clamped():
    assert saju.tally(Flow.FEEDS, Zodiac.TRINE, Flow.FEEDS) == 98
    assert saju.tally(Flow.CONTROLS, Zodiac.CLASH, Flow.CONTROLS) == 38


def test_each_tier_begins_at_its_published_threshold():
    tiers = [saju.tier_for(total) for total in (85, 84, 70, 69, 55, 54)]
    assert tiers == ["golden", "warm", "warm", "tending", "tending", "opposites"]


def test_the_element_wheel_in_full_with_direction():
    for a, b in product(ELEMENTS, repeat=2):
        lookup = saju.look_up_elements(a, b)
        led = a + b if lookup.a_leads else b + a
        assert (
            led in {"feeds": "木火土金水木", "controls": "木土水火金木", "same": a + a}[lookup.flow]
        )


def test_the_animals_in_full():
    by_distance = {0: "same", 4: "trine", 8: "trine", 6: "clash"}
    for (i, a), (j, b) in product(enumerate(BRANCHES), repeat=2):
        assert saju.look_up_animals(a, b).zodiac == by_distance.get(abs(i - j), "neutral")


def test_every_tier_comes_out_at_its_expected_rate_and_survives_a_swap():
    pairs = random_pairs(4000, seed=5)
    tiers = [saju.match(a, b).tier for a, b in pairs]
    assert tiers == [saju.match(b, a).tier for a, b in pairs]
    shares = {tier: count / len(pairs) for tier, count in Counter(tiers).items()}
    expected = {"golden": 0.11, "warm": 0.32, "tending": 0.40, "opposites": 0.17}
    assert shares == pytest.approx(expected, abs=0.025)
