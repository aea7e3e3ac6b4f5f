"""Passing years (流年): what tradition notes between a year's pillar and a chart, or two."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cache
from typing import Final, Literal, NamedTuple

from calculators.engines.almanac import TERMS, term_instants
from calculators.engines.charts import Chart, year_pillar
from calculators.engines.conventions import Conventions
from calculators.engines.cycle import Pillar, Position
from calculators.engines.facts import rules_under
from calculators.engines.luck import Luck, LuckPillar, Sex
from calculators.engines.relations import OF_STEMS, PATTERNS, TABLES, Relation
from calculators.engines.sources import OURS, Sources
from calculators.engines.stars import ROMANCE, Star, stars_at
from calculators.engines.ten_gods import TenGod, ten_god
from calculators.engines.void import VOID

SAME: Final = "same"  # At the year branch, this is one's own year (本命年).
TRIPLES = (Relation.TRINE, Relation.DIRECTIONAL, Relation.TRIPLE_PUNISHMENT)
_LICHUN = TERMS.index("立春")


@dataclass(frozen=True, slots=True)
class Year:
    number: int  # The Gregorian year in which it starts.
    pillar: Pillar
    starts: datetime  # Naive UTC, as is `ends`.
    ends: datetime


@dataclass(frozen=True, slots=True)
class YearLink:
    kind: Relation | Literal["same"]
    position: Position


class Pattern(NamedTuple):
    """Three branches, of which the chart has two and the year brings the third."""

    kind: Relation
    symbols: str


class Together(StrEnum):
    FAVOURED = "favoured"
    PLAIN = "plain"
    UNSETTLED = "unsettled"


# What makes two people's year so, when either has it. The first that holds decides.
SIGNS: dict[str, tuple[YearLink | Star, Together]] = {
    "day-clash": (YearLink(Relation.CLASH, Position.DAY), Together.UNSETTLED),
    "year-clash": (YearLink(Relation.CLASH, Position.YEAR), Together.UNSETTLED),
    "hongluan": (Star.HONGLUAN, Together.FAVOURED),
    "tianxi": (Star.TIANXI, Together.FAVOURED),
    "day-combination": (YearLink(Relation.COMBINATION, Position.DAY), Together.FAVOURED),
    "stem-combination": (YearLink(Relation.STEM_COMBINATION, Position.DAY), Together.FAVOURED),
}
SOURCES: Sources = {"SIGNS": (OURS,)}
_PATTERNS = [Pattern(kind, symbols) for kind in TRIPLES for symbols in TABLES[kind]]


class Outlook(NamedTuple):
    together: Together
    sign: str | None = None  # Its name in SIGNS,
    people: tuple[str, ...] = ()  # and who has it.


@dataclass(frozen=True, slots=True)
class YearNotes:
    ten_god: TenGod
    links: tuple[YearLink, ...]
    patterns: tuple[Pattern, ...]
    void: bool  # By the day pillar (天中殺).
    stars: tuple[Star, ...]
    luck: tuple[tuple[Sex, LuckPillar], ...]  # Two for one sex in the year of a change.


def year(number: int) -> Year:
    starts, ends = (term_instants(one)[_LICHUN] for one in (number, number + 1))
    return Year(number, year_pillar(number), starts, ends)


def year_at(utc: datetime) -> int:
    """The number of the year in force: before 立春, it is still the last one."""
    return utc.year - (utc < term_instants(utc.year)[_LICHUN])


def notes(passing: Year, chart: Chart, runs: Iterable[Luck], conventions: Conventions) -> YearNotes:
    pillars, branch = chart.pillars, passing.pillar.branch
    alone = {pillar.branch for pillar in pillars.values()}
    present = {branch, *alone}
    links: list[YearLink] = []
    for at, pillar in pillars.items():
        own = pillar.branch
        if own is branch:
            links.append(YearLink(SAME, at))
        rules = _branch_pairs(conventions).get(frozenset((own, branch)), ())
        links += [YearLink(relation, at) for relation, needed in rules if needed <= present]
    stems = {passing.pillar.stem, chart.day.stem}
    if any(set(pair) == stems for pair in TABLES[Relation.STEM_COMBINATION]):
        links.append(YearLink(Relation.STEM_COMBINATION, Position.DAY))
    first, last = passing.starts.date(), passing.ends.date()
    return YearNotes(
        ten_god(chart.day.stem, passing.pillar.stem),
        tuple(links),
        tuple(pattern for pattern in _PATTERNS if set(pattern.symbols) - alone == {branch}),
        branch in VOID[chart.day],
        tuple(star for star in stars_at(branch, pillars) if star in ROMANCE),
        tuple(
            (run.sex, one)
            for run in runs
            for one in run.pillars
            if one.starts < last and first < one.ends
        ),
    )


def outlook(noted: Mapping[str, YearNotes]) -> Outlook:
    """Of two people's year, given what is noted for each."""
    for name, (sign, together) in SIGNS.items():
        if people := tuple(key for key, one in noted.items() if sign in (*one.links, *one.stars)):
            return Outlook(together, name, people)
    return Outlook(Together.PLAIN)


@cache
def _branch_pairs(
    conventions: Conventions,
) -> dict[frozenset[str], list[tuple[Relation, frozenset[str]]]]:
    pairs: dict[frozenset[str], list[tuple[Relation, frozenset[str]]]] = {}
    for relation, symbols, needed in rules_under(conventions):
        if relation not in OF_STEMS | PATTERNS:
            pairs.setdefault(frozenset(symbols), []).append((relation, needed))
    return pairs
