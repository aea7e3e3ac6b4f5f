"""What the Saju explanation shows. Its fixed example has the only tally on the site."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

from calculators.births.party import Party
from calculators.births.person import GivenDate, Person
from calculators.births.traditions import SAJU
from calculators.engines import cycle, saju
from calculators.engines.calendars import FIRST_DAY, LAST_DAY
from calculators.engines.cycle import BRANCHES, CLASHES, ELEMENTS, TRINES
from calculators.features.saju.lookups import Lookup, lookups
from calculators.features.saju.paragraphs import animals_found, years_found
from calculators.features.saju.reading import SajuReading
from calculators.pages.credits import CLOCK_SOURCES
from calculators.pages.masters import of_elements
from calculators.pages.naming import sample_names
from calculators.pages.outcomes import Outcome, by_threshold
from calculators.pages.pillars import pillars_named
from calculators.text import formats
from calculators.text.lookup import Phrase
from calculators.text.names import Name
from calculators.text.shipped import shipped
from calculators.verification.figures import stored

POINTS: Mapping[str, Mapping[Any, int]] = {
    "year_elements": saju.YEAR_POINTS,
    "zodiac": saju.ZODIAC_POINTS,
    "day_masters": saju.DAY_POINTS,
}
_SUMS = [saju.BASE + sum(each) for each in product(*(table.values() for table in POINTS.values()))]


@dataclass(frozen=True)
class Explanation:
    example: SajuReading
    elements, trines, clashes = ELEMENTS, TRINES, CLASHES
    base, lowest, highest = saju.BASE, saju.LOWEST, saju.HIGHEST
    least, most = min(_SUMS), max(_SUMS)
    points, published = POINTS, saju.PUBLISHED
    first_year, last_year = FIRST_DAY.year, LAST_DAY.year
    sources = {
        "cycles": cycle.SOURCES["ELEMENTS"],
        "animals": (*cycle.SOURCES["TRINES"], *cycle.SOURCES["CLASHES"]),
        "rule": saju.SOURCES["YEAR_POINTS"],
        "tiers": saju.SOURCES["THRESHOLDS"],
        "clocks": CLOCK_SOURCES,
    }

    @property
    def pairs(self) -> str:
        return formats.number(stored()["rates"]["pairs"])

    @property
    def pillars(self) -> list[str]:
        charts = self.example.party.charts
        return [pillars_named({at: chart.pillars[at] for at in SAJU.positions}) for chart in charts]

    @property
    def steps(self) -> list[tuple[Lookup, str, int]]:
        """Each lookup of the example, with its outcome and its points."""
        outcomes = zip(lookups(self.example), self._outcomes, strict=True)
        return [(lookup, how, POINTS[lookup.name][how]) for lookup, how in outcomes]

    @property
    def total(self) -> int:
        return saju.tally(*self._outcomes)

    @property
    def sum(self) -> str:
        terms = (f"{'−' if points < 0 else '+'} {abs(points)}" for *_, points in self.steps)
        return f"{saju.BASE} {' '.join(terms)} = {self.total}"

    @property
    def threshold(self) -> int:
        return saju.THRESHOLDS[self.example.match.tier]

    @property
    def outcomes(self) -> list[tuple[Outcome, str]]:
        """Each with its Korean name."""
        tiers = by_threshold("saju.tier", saju.THRESHOLDS, stored()["rates"]["saju"])
        return [(tier, shipped("ko")[f"{tier.copy}.label"]) for tier in tiers]

    @property
    def paragraphs(self) -> list[tuple[str, str, Phrase]]:
        """A sample for each outcome of each lookup."""
        names = {
            key: Name(name, given=True) for key, name in zip("ab", sample_names(), strict=True)
        }
        flows = {(f := saju.look_up_elements(ELEMENTS[0], e)).flow: f for e in reversed(ELEMENTS)}
        pairs = {(z := saju.look_up_animals(BRANCHES[0], b)).zodiac: z for b in reversed(BRANCHES)}
        return [
            *(("year_elements", f, years_found(flows[f], names)) for f in saju.Flow),
            *(("zodiac", z, animals_found(pairs[z], names)) for z in saju.Zodiac),
            *(("day_masters", f, of_elements("gunghap.day", flows[f], names)) for f in saju.Flow),
        ]

    @property
    def _outcomes(self) -> tuple[saju.Flow, saju.Zodiac, saju.Flow]:
        match = self.example.match
        return match.year_elements.flow, match.zodiac.zodiac, match.day_masters.flow


def explanation() -> Explanation:
    first, second = sample_names()
    people = Person(GivenDate(1988, 11, 2), name=first), Person(GivenDate(1996, 6, 8), name=second)
    return Explanation(SajuReading(Party(SAJU, people)))
