"""What the sheet's explanation shows: the engines' tables, and one birth worked through."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass

from calculators.births.party import Party
from calculators.births.person import GivenDate, Person
from calculators.births.traditions import BAZI
from calculators.engines import (
    almanac,
    extras,
    luck,
    manseryeok,
    palaces,
    relations,
    sounds,
    stages,
    stars,
    strength,
    structure,
    void,
)
from calculators.engines.cycle import BRANCHES, SIXTY, STEMS, TRINES, Branch, Position, Stem
from calculators.engines.sources import Source
from calculators.engines.stars import Star
from calculators.features.sheet import words
from calculators.features.sheet.asked import Asked
from calculators.features.sheet.reading import ChartReading
from calculators.features.sheet.words import Term
from calculators.pages.naming import sample_names
from calculators.text import formats
from calculators.text.lookup import Phrase, say
from calculators.text.terms import terms


@dataclass(frozen=True)
class StarTable:
    term: Term
    origin: Phrase
    table: dict[str, str]  # From these characters to those. A star of whole pillars has no "to".
    sources: tuple[Source, ...]


@dataclass(frozen=True)
class Explanation:
    example: ChartReading
    stems, branch_points = STEMS, strength.BRANCH_POINTS
    stem_points, month_factor = strength.STEM_POINTS, strength.MONTH_FACTOR
    span, hours = luck.YEARS_EACH, luck.HOURS_PER_MONTH
    korean_pairs, spouse_stars = extras.KOREAN_PAIRS, extras.SPOUSE_STARS
    month_stems, korean_stems, trines = structure.MONTH_STEMS, manseryeok.HIDDEN_STEMS, TRINES
    sources = {
        "structure": structure.SOURCES["MONTH_STEMS"],
        "palaces": palaces.SOURCES["life_palace"],
        "spirits": manseryeok.SOURCES["FIRST_SPIRIT"],
        "korean_stems": manseryeok.SOURCES["HIDDEN_STEMS"],
        "months": almanac.SOURCES["term_instants"],
        "sounds": sounds.SOURCES["SOUNDS"],
        "void": void.SOURCES["VOID"],
        "stages": stages.SOURCES["STARTS"],
        "facts": relations.SOURCES["TABLES"],
        "points": strength.SOURCES["BRANCH_POINTS"],
        "strength": strength.SOURCES["STRONG_ABOVE_PERCENT"],
        "luck": luck.SOURCES["HOURS_PER_MONTH"],
        "korean": extras.SOURCES["KOREAN_PAIRS"],
        "spouse": extras.SOURCES["SPOUSE_STARS"],
    }

    @property
    def sounds(self) -> list[tuple[str, Term]]:
        pairs = zip(SIXTY[::2], SIXTY[1::2], strict=True)
        return [
            (terms().briefly((first, second)), words.sound_term(first)) for first, second in pairs
        ]

    @property
    def voids(self) -> list[tuple[str, str]]:
        runs = (SIXTY[first : first + len(STEMS)] for first in range(0, len(SIXTY), len(STEMS)))
        return [(terms().briefly(run), void.VOID[run[0]]) for run in runs]

    @property
    def stages(self) -> list[tuple[Term, list[Branch]]]:
        """Each stage, and the branch at which each stem reaches it."""
        at = {(stem, stages.stage(stem, branch)): branch for stem in STEMS for branch in BRANCHES}
        return [(words.stage_term(one), [at[stem, one] for stem in STEMS]) for one in stages.STAGES]

    @property
    def stars(self) -> list[StarTable]:
        return star_tables(Star)

    @property
    def spirits(self) -> list[tuple[Term, list[Branch]]]:
        """Each spirit, and the branch at which it stands for each trine of years."""
        at = {(t, manseryeok.spirit(Branch(t[0]), b)): b for t in TRINES for b in BRANCHES}
        return [
            (words.spirit_term(one), [at[t, one] for t in TRINES]) for one in manseryeok.SPIRITS
        ]

    @property
    def birth(self) -> dict[str, str]:
        member = self.example.own.member
        return {
            "date": terms().date(member.birth.date),
            "time": formats.clock_time(member.birth.wall),
            "pillars": terms().briefly(member.chart.pillars.values()),
        }

    @property
    def working(self) -> list[tuple[Position, list[tuple[Stem, int]]]]:
        """The points that each pillar's stems give: the visible one, then the hidden ones."""
        pillars = self.example.own.member.chart.pillars
        return [(at, strength.shares(at, pillar)) for at, pillar in pillars.items()]

    @property
    def starts(self) -> list[Phrase]:
        return [
            say(
                "sheet.how.example.luck.text",
                sex=say(f"sheet.luck.sex.{run.sex}.label"),
                term=terms().named(run.term),
                gap=formats.number(run.gap_minutes / 60, 2),
                hours=self.hours,
                months=formats.number(run.start_months, 2),
            )
            for run in self.example.own.sheet.luck
        ]


def star_tables(chosen: Iterable[Star]) -> list[StarTable]:
    tables = []
    for star in chosen:
        if rule := stars.STARS.get(star):
            origin = "day-stem" if rule.by_stem else "-".join(rule.origins)
            table = rule.table
        else:
            whole = stars.PILLAR_STARS[star]
            origin = "day-pillar" if whole.positions == (Position.DAY,) else "any-pillar"
            table = dict.fromkeys(whole.pillars, "")
        label = say(f"sheet.how.from.{origin}.label")
        tables.append(StarTable(words.star_term(star), label, table, stars.SOURCES[star]))
    return tables


def sample_pair() -> Party:
    """The people of the worked examples, born on the UTC+8 wall clock."""
    first, second = sample_names()
    return Party(
        BAZI,
        (
            Person(GivenDate(1988, 11, 2), dt.time(9, 30), zone="+08:00", name=first),
            Person(GivenDate(1996, 6, 8), dt.time(17, 45), zone="+08:00", name=second),
        ),
    )


def explanation() -> Explanation:
    return Explanation(ChartReading(Asked(Party(BAZI, sample_pair().people[:1]))))
