"""The month calendars on the narrowest phone."""

import pytest

from calculators.languages import ENGLISH, LANGUAGES

SPILLING = """badges => badges
    .filter(badge => badge.offsetWidth > badge.closest('td').offsetWidth)
    .map(badge => badge.textContent)"""


@pytest.mark.parametrize("custom", ["vietnam", "japan"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_pillar_or_rokuyo_fits_its_day(open_tab, language, custom):
    tab = open_tab(width=320)
    prefix = "" if language == ENGLISH else f"/{language}"
    tab.goto(f"{prefix}/almanac/2028/?custom={custom}")
    tab.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    badges = tab.locator(".month small")
    assert badges.count() > 300
    assert badges.evaluate_all(SPILLING) == []
    assert tab.evaluate("document.documentElement.scrollWidth") <= 320
