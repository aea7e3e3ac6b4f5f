"""The stretch of time that a page chooses days from."""

import datetime as dt
from typing import NamedTuple, Self

from calculators.engines.calendars import LAST_DAY
from calculators.engines.customs import Custom
from calculators.pages.present import today


class Span(NamedTuple):
    first: dt.date
    last: dt.date

    @classmethod
    def of_year(cls, year: int) -> Self:
        return cls(dt.date(year, 1, 1), dt.date(year, 12, 31))

    @classmethod
    def next_twelve_months(cls, custom: Custom) -> Self:
        first = today(custom)
        last = dt.date(first.year + 1, first.month, 1) + dt.timedelta(first.day - 2)
        return cls(first, min(last, LAST_DAY))

    def opens(self, custom: Custom) -> dt.date:
        """Days that have passed are left out, unless they all have."""
        now = today(custom)
        return now if self.first < now <= self.last else self.first
