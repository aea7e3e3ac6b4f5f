"""The answer to "is this day all right?"."""

import datetime as dt
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct, field

from calculators.engines.calendars import LAST_DAY
from calculators.engines.cycle import Branch
from calculators.engines.days import Mark, days_between
from calculators.engines.japanese_weddings import weigh
from calculators.engines.weddings import Grade, Weighed
from calculators.features.weddings.asked import DaysAsked
from calculators.features.weddings.day import TheirDay
from calculators.pages.present import today
from calculators.text.lookup import Phrase, say
from calculators.text.terms import terms

NEAR = dt.timedelta(120)  # Any further, and it is another wedding.


class CheckJson(Struct):
    date: dt.date
    grade: Grade
    points: int
    hours: list[Branch]
    merits: list[str] = field(name="for")
    doubts: list[str] = field(name="against")
    unmet: list[Mark]  # The filters that it fails.
    better: list[dt.date]


@dataclass(frozen=True)
class Check:
    asked: DaysAsked
    day: TheirDay

    @cached_property
    def unmet(self) -> list[Mark]:
        return self.asked.unmet(self.day.weighed.day)

    @property
    def is_best(self) -> bool:
        return self.day.weighed.grade is Grade.BEST and not self.unmet

    @property
    def has_passed(self) -> bool:
        return self.day.date < today(self.asked.custom)

    @property
    def label(self) -> Phrase:
        grade = self.day.weighed.grade
        verdict = "filtered" if grade is Grade.BEST and self.unmet else grade
        return say(f"weddings.check.{verdict}.title", date=terms().date(self.day.date))

    @cached_property
    def better(self) -> list[TheirDay]:
        """The nearest better weekend, and then a weekday if one is nearer still."""
        if self.has_passed:
            return []
        chosen, date = self.day.weighed, self.day.date
        custom = self.asked.custom
        near = days_between(max(date - NEAR, today(custom)), min(date + NEAR, LAST_DAY), custom)
        weighed = (weigh(day, chosen.couple) for day in near)
        days = [TheirDay(one, self.day.names) for one in weighed if self._is_better(one)]
        days.sort(key=lambda one: abs(one.date - date))
        weekend = [one for one in days if one.is_weekend][:1]
        return weekend + [one for one in days[:1] if not one.is_weekend]

    def json(self) -> CheckJson:
        day, weighed = self.day, self.day.weighed
        return CheckJson(
            day.date,
            weighed.grade,
            weighed.points,
            weighed.hours,
            list(map(str, day.merits)),
            list(map(str, day.doubts)),
            self.unmet,
            [one.date for one in self.better],
        )

    def _is_better(self, other: Weighed) -> bool:
        if other.grade is not Grade.BEST or self.asked.unmet(other.day):
            return False
        return not self.is_best or other.points > self.day.weighed.points
