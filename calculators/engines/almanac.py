"""Solar terms, new moons and lunar months.

almanac.csv has them as lunar-python and korean-lunar-calendar give them, and
`tools/build_almanac.py` writes it. A row holds a Gregorian year's twenty-four terms and its new
moons, in UTC. It then holds the Chinese and the Korean year that begin in it: the first day of each
month and of the next year, and the number of any leap month.
"""

import csv
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache
from itertools import pairwise
from pathlib import Path

from calculators.engines.sources import LUNAR_PYTHON, Sources

# The twelve terms (節) that open the months, in the order of a Gregorian year.
TERMS = (
    *("小寒", "立春", "驚蟄", "清明", "立夏", "芒種"),
    *("小暑", "立秋", "白露", "寒露", "立冬", "大雪"),
)

ALMANAC_FILE = Path(__file__).with_name("almanac.csv")
YEARS = range(1890, 2120)  # Beyond the births that we read, since a sheet shows their decades.
CHINA_OFFSET_HOURS = 8

SOURCES: Sources = dict.fromkeys(("TERMS", "term_instants", "chinese_months"), (LUNAR_PYTHON,))


@dataclass(frozen=True)
class LunarMonth:
    number: int
    leap: bool
    first_day: date
    days: int


@cache
def _rows() -> dict[int, dict[str, str]]:
    with ALMANAC_FILE.open(encoding="ascii") as file:
        return {int(row["year"]): row for row in csv.DictReader(file)}


def _moments(year: int, column: str) -> list[datetime]:
    return [datetime.fromisoformat(text) for text in _rows()[year][column].split()]


def _dates(year: int, column: str, offset_hours: int = 0) -> list[date]:
    return [(moment + timedelta(hours=offset_hours)).date() for moment in _moments(year, column)]


@cache
def term_instants(year: int) -> tuple[datetime, ...]:
    """When each of TERMS begins in a Gregorian year: naive UTC, to the second."""
    return tuple(_moments(year, "terms")[::2])


def term_of_month(day: date) -> tuple[str, datetime]:
    """Every Gregorian month holds one of TERMS, between its 3rd and its 9th."""
    return TERMS[day.month - 1], term_instants(day.year)[day.month - 1]


def chinese_months(year: int) -> tuple[LunarMonth, ...]:
    return _listed_months(year, "chinese")


def korean_months(year: int) -> tuple[LunarMonth, ...]:
    return _listed_months(year, "korean")


@cache
def _listed_months(year: int, country: str) -> tuple[LunarMonth, ...]:
    starts, leap = _dates(year, f"{country}_months"), _rows()[year][f"{country}_leap"]
    return tuple(_numbered(starts, 1, leap_start=starts[int(leap)] if leap else None))


@cache
def term_days(year: int, offset_hours: int = CHINA_OFFSET_HOURS) -> tuple[date, ...]:
    """The day on which each of the twenty-four terms begins, from 小寒 to 冬至."""
    return tuple(_dates(year, "terms", offset_hours))


@cache
def months_at(year: int, offset_hours: int) -> tuple[LunarMonth, ...]:
    """A lunar year by China's method, with its new moons and terms dated by another clock."""
    months = [*_between_solstices(year, offset_hours), *_between_solstices(year + 1, offset_hours)]
    first, last = (i for i, month in enumerate(months) if month.number == 1 and not month.leap)
    return tuple(months[first:last])


def _between_solstices(year: int, offset_hours: int) -> list[LunarMonth]:
    """From the 11th month, which holds the winter solstice before `year`, up to the next 11th.
    If that makes thirteen, the first with no mid-term (中氣) is a leap month."""
    mid_terms = (term_days(year - 1, offset_hours)[-1], *term_days(year, offset_hours)[1::2])
    moons = [day for one in (year - 1, year) for day in _dates(one, "new_moons", offset_hours)]
    first, last = (max(day for day in moons if day <= mid_terms[end]) for end in (0, -1))
    starts = [day for day in moons if first <= day <= last]
    spans = list(pairwise(starts))
    bare = [start for start, end in spans if not any(start <= day < end for day in mid_terms)]
    return _numbered(starts, 11, leap_start=bare[0] if len(spans) > 12 else None)


def _numbered(starts: list[date], first: int, leap_start: date | None) -> list[LunarMonth]:
    """The months between these days. A leap month repeats the number before it."""
    months, number = [], first - 1
    for start, end in pairwise(starts):
        if start != leap_start:
            number = number % 12 + 1
        months.append(LunarMonth(number, start == leap_start, start, (end - start).days))
    return months
