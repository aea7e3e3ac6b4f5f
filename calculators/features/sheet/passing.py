"""The luck pillar, year and month that a reader has chosen, and the way to any other."""

import datetime as dt
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from calculators.engines import years
from calculators.engines.calendars import FIRST_DAY, LAST_DAY
from calculators.engines.charts import year_pillar
from calculators.engines.cycle import Pillar
from calculators.engines.luck import YEARS_EACH, Luck, LuckPillar
from calculators.engines.months import months
from calculators.engines.relations import Relation
from calculators.engines.sheet import shared
from calculators.engines.stages import stage
from calculators.engines.ten_gods import TenGod, ten_god
from calculators.engines.years import Year, YearNotes
from calculators.features.sheet import words
from calculators.features.sheet.luck import Step, Timeline
from calculators.features.sheet.person import OwnLink, PersonSheet
from calculators.features.sheet.words import Term
from calculators.pages import present
from calculators.text.active import readers
from calculators.text.formats import signed
from calculators.text.lookup import worded
from calculators.text.terms import terms


class Chosen(NamedTuple):
    kind: str  # "luck", "year" or "month"
    when: str
    pillar: Pillar
    god: TenGod
    stage: Term
    links: list[OwnLink]
    stars: list[Term]
    void: bool


@dataclass(frozen=True)
class Passing:
    own: PersonSheet

    @cached_property
    def year(self) -> Year:
        born = years.year_at(self.own.member.chart.timing.utc)
        return years.year(self.own.asked.at or max(years.year_at(self._now), born))

    @cached_property
    def months(self) -> list[Year]:
        return months(self.year.number)

    @cached_property
    def month(self) -> Year:
        if number := self.own.asked.month:
            return self.months[number - 1]
        return next(filter(self._in_force, self.months), self.months[0])

    @cached_property
    def luck(self) -> LuckPillar | None:
        """The month in which luck changes counts under the new pillar, unless it is simply now."""
        if not self._run:
            return None
        day = present.almanac_date(self.month.ends) - dt.timedelta(days=1)
        if self.on_now and self._in_force(self.month):
            day = present.almanac_date(self._now)
        return next((one for one in self._run.pillars if one.starts <= day < one.ends), None)

    @property
    def on_now(self) -> bool:
        return not (self.own.asked.at or self.own.asked.month)

    @cached_property
    def now_link(self) -> str:
        return replace(self.own.asked, at=None, month=None).link

    @property
    def offset(self) -> str:
        return signed(readers().utc_offset_hours)

    @cached_property
    def chosen(self) -> list[Chosen]:
        """From the longest to the shortest."""
        luck, year, month = self.luck, self.year, self.month
        found = [self._chosen("luck", str(luck.starts.year), luck.pillar)] if luck else []
        found.append(self._chosen("year", str(year.number), year.pillar))
        found.append(self._chosen("month", _day(month.starts), month.pillar))
        return found

    @property
    def timelines(self) -> list[Timeline]:
        """Each pillar links to its start. Where both runs show, that also chooses its run."""
        own, found = self.own, []
        for run, line in zip(own.sheet.luck, own.timelines, strict=True):
            party = own.party.with_person(own.member.key, replace(own.member.person, sex=run.sex))
            base = replace(own.asked, party=party, at=None, month=None).link
            steps = [
                step._replace(link=_to_start(base, one), chosen=one is self.luck)
                for one, step in zip(run.pillars, line.steps, strict=True)
            ]
            found.append(replace(line, steps=steps))
        return found

    @property
    def year_steps(self) -> list[Step]:
        steps, present_year = [], years.year_at(self._now)
        for number in sorted({*self._decade, self.year.number}):
            link = _link(self.now_link, number)
            if self.luck and number == self.luck.starts.year:
                link = _to_start(self.now_link, self.luck)
            pillar = year_pillar(number)
            now, chosen = number == present_year, number == self.year.number
            steps.append(Step(str(number), pillar, self._god(pillar), now, chosen, link=link))
        return steps

    @property
    def month_steps(self) -> list[Step]:
        return [
            Step(
                _day(one.starts),
                one.pillar,
                self._god(one.pillar),
                now=self._in_force(one),
                chosen=one is self.month,
                link=_link(self.now_link, self.year.number, one.number),
            )
            for one in self.months
        ]

    def notes(self, pillar: Pillar) -> YearNotes:
        """Any passing pillar is read as a year is, as far as that holds on both sides of a term."""
        own, passing = self.own, replace(self.year, pillar=pillar)
        each = [years.notes(passing, side, (), own.party.conventions) for side in own.sheet.sides]
        return replace(
            each[0],
            links=shared(one.links for one in each),
            patterns=shared(one.patterns for one in each),
            stars=words.stars_read(shared(one.stars for one in each), own.party),
        )

    def _chosen(self, kind: str, when: str, pillar: Pillar) -> Chosen:
        own, found, links = self.own, self.notes(pillar), []
        for link in found.links:
            met = own.member.chart.pillars[link.position]
            of_stems = link.kind == Relation.STEM_COMBINATION
            symbols = pillar.stem + met.stem if of_stems else pillar.branch + met.branch
            links.append(own.link(link.kind, symbols, [link.position]))
        return Chosen(
            kind,
            when,
            pillar,
            found.ten_god,
            words.stage_term(stage(own.master, pillar.branch)),
            links + [own.link(kind, symbols, []) for kind, symbols in found.patterns],
            [words.star_term(star) for star in found.stars],
            found.void,
        )

    @property
    def _decade(self) -> range:
        """The luck pillar's ten years; or those before the first; or else the calendar's ten."""
        number, born = self.year.number, self.own.member.birth.date.year
        if self.luck:
            return range(self.luck.starts.year, self.luck.ends.year)
        if self._run and born <= number <= (first := self._run.pillars[0].starts.year):
            return range(born, first)
        opening = number - number % YEARS_EACH
        return range(opening, opening + YEARS_EACH)

    @property
    def _run(self) -> Luck | None:
        runs = self.own.sheet.luck
        return runs[0] if len(runs) == 1 else None

    @cached_property
    def _now(self) -> dt.datetime:
        return present.now()

    def _in_force(self, month: Year) -> bool:
        return month.starts <= self._now < month.ends

    def _god(self, pillar: Pillar) -> TenGod:
        return ten_god(self.own.master, pillar.stem)


def _link(base: str, year: int, month: int | None = None) -> str | None:
    """A page has some forty of these, so the birth is spelled only once, in `base`."""
    if not FIRST_DAY.year <= year <= LAST_DAY.year:
        return None
    return f"{base}&at={year}" + (f"&at-month={month}" if month else "")


def _to_start(base: str, luck: LuckPillar) -> str | None:
    """The solar month that opens in February is the first."""
    return _link(base, luck.starts.year, max(1, luck.starts.month - 1))


def _day(utc: dt.datetime) -> str:
    day = present.home_date(utc)
    short = terms().months[day.month - 1][:3]
    return worded("sheet.passing.day.label", day=day.day, month=day.month, short_month=short)
