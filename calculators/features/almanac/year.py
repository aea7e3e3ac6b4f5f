"""A year's wedding days, for anyone."""

import datetime as dt
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from calculators.engines.calendars import FIRST_DAY, LAST_DAY
from calculators.engines.days import AlmanacDay, days_between
from calculators.engines.japanese_weddings import weigh
from calculators.engines.weddings import Grade, Weighed
from calculators.features.almanac import words
from calculators.features.almanac.chosen import ByCustom
from calculators.features.almanac.day import ANYONE
from calculators.features.almanac.months import Month, calendars, weekdays
from calculators.features.almanac.span import Span
from calculators.text.lookup import Phrase, say
from calculators.text.terms import terms


class Line(NamedTuple):
    date: dt.date
    label: str
    lunar: str
    clash: Phrase


def _line(day: AlmanacDay) -> Line:
    t = terms()
    clash = say("almanac.year.clash.label", animal=t.animals[day.clash], branch=t.brief(day.clash))
    return Line(day.date, words.with_weekday(day.date), words.lunar_line(day), clash)


@dataclass(frozen=True)
class OneYear(ByCustom):
    number: int

    @cached_property
    def span(self) -> Span:
        return Span.of_year(self.number)

    @cached_property
    def days(self) -> list[Weighed]:
        days = days_between(self.span.opens(self.custom), self.span.last, self.custom)
        return [weigh(day, ANYONE) for day in days]

    @cached_property
    def best(self) -> list[AlmanacDay]:
        """By date: with no births there is little to rank them by."""
        return [one.day for one in self.days if one.grade is Grade.BEST]

    @property
    def best_by_month(self) -> dict[str, list[Line]]:
        months = groupby(self.best, lambda day: terms().month(day.date))
        return {month: list(map(_line, days)) for month, days in months}

    @property
    def months(self) -> list[Month]:
        looks = {one.day.date: one.grade for one in self.days}
        return calendars(self.span.opens(self.custom), self.span.last, looks, self.custom)

    @property
    def weekdays(self) -> list[tuple[str, str]]:
        return weekdays()

    @property
    def neighbours(self) -> list[int]:
        near = range(self.number - 1, self.number + 3)
        return [year for year in near if FIRST_DAY.year <= year <= LAST_DAY.year]
