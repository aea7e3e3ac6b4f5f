"""The coming lunar years, with Kim Lâu and tam tai."""

import datetime as dt
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from calculators.births.query import custom_query
from calculators.engines import xem_tuoi
from calculators.engines.calendars import Calendar, lunar_year
from calculators.engines.customs import Custom
from calculators.engines.marrying_years import kim_lau, lunar_age, tam_tai
from calculators.engines.xem_tuoi import Tuoi
from calculators.features.xem_tuoi.asked import last_day, tet
from calculators.features.xem_tuoi.words import year_name
from calculators.forms.query import encoded
from calculators.pages.links import url
from calculators.pages.present import today
from calculators.text.lookup import Phrase, say
from calculators.text.terms import terms

YEARS_SHOWN = 10


class YearMarks(Struct):
    """One person's."""

    age: int  # Tuổi mụ.
    kim_lau: bool  # Whatever their sex, though only a bride's keeps a year from being clear.
    tam_tai: bool


class MarryingYear(Struct):
    year: int
    tet: dt.date
    a: YearMarks
    b: YearMarks
    clear: bool


@dataclass(frozen=True)
class ComingYears:
    a: Tuoi
    b: Tuoi

    @cached_property
    def this_year(self) -> int:
        return lunar_year(Calendar.VIETNAMESE_LUNAR, today(Custom.VIETNAM))

    @property
    def rows(self) -> list[MarryingYear]:
        return [
            MarryingYear(
                year,
                tet(year),
                _marks(self.a, year),
                _marks(self.b, year),
                xem_tuoi.is_clear(self.a, self.b, year),
            )
            for year in range(self.this_year, self.this_year + YEARS_SHOWN)
        ]

    @property
    def next_clear(self) -> int:
        """This year, if it is clear."""
        return self._clear_from(self.this_year)

    @property
    def later(self) -> int:
        """This year may have only days left, so a clear one after it is always named."""
        return self._clear_from(self.this_year + 1)

    @property
    def answer(self) -> Phrase:
        return say(
            f"xem-tuoi.years.{'now' if self.next_clear == self.this_year else 'later'}.text",
            this_year=year_name(self.this_year),
            last=terms().date(last_day(self.this_year)),
            clear_year=year_name(self.later),
            tet=terms().date(tet(self.later)),
        )

    @property
    def days_link(self) -> str:
        """To the almanac's wedding days, in the year that `answer` names."""
        return url("almanac-year", year=str(self.later)) + encoded(custom_query(Custom.VIETNAM))

    def _clear_from(self, year: int) -> int:
        return next(xem_tuoi.clear_years(self.a, self.b, year))


def _marks(one: Tuoi, year: int) -> YearMarks:
    return YearMarks(lunar_age(one.year, year), kim_lau(one.year, year), tam_tai(one.year, year))
