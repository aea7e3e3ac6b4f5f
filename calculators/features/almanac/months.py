"""Days laid out as calendars."""

import datetime as dt
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from calculators.engines.customs import Custom
from calculators.engines.days import AlmanacDay, Mark, almanac_days
from calculators.features.almanac.words import badge
from calculators.text.active import readers
from calculators.text.terms import terms

_WEEK = 7


class Cell(NamedTuple):
    date: str
    number: int
    badge: str
    look: str  # Its class.


@dataclass(frozen=True, slots=True)
class Month:
    anchor: str
    name: str
    weeks: list[list[Cell | None]]
    son_eomneun_days: list[int]  # All of the month's, since people also move house by them.


def weekdays() -> list[tuple[str, str]]:
    """Short and full names, from the day on which this language's calendars start a week."""
    order = [(readers().first_weekday + step) % _WEEK for step in range(_WEEK)]
    return [(terms().short_weekdays[day], terms().weekdays[day]) for day in order]


def calendars(
    first: dt.date, last: dt.date, looks: Mapping[dt.date, str], custom: Custom
) -> list[Month]:
    """Whole months. A day with no look has passed, or lies beyond `last`."""
    years = range(first.year, last.year + 1)
    days = (day for year in years for day in almanac_days(year, custom))
    return [
        _month(list(own), looks)
        for month, own in groupby(days, lambda day: (day.date.year, day.date.month))
        if (first.year, first.month) <= month <= (last.year, last.month)
    ]


def _month(days: list[AlmanacDay], looks: Mapping[dt.date, str]) -> Month:
    first = days[0].date
    cells: list[Cell | None] = [None] * ((first.weekday() - readers().first_weekday) % _WEEK)
    cells += _cells(days, looks)
    cells += [None] * (-len(cells) % _WEEK)
    return Month(
        f"month-{first:%Y-%m}",
        terms().month(first),
        [cells[start : start + _WEEK] for start in range(0, len(cells), _WEEK)],
        [day.date.day for day in days if Mark.SON_EOMNEUN_NAL in day.marks],
    )


def _cells(days: Iterable[AlmanacDay], looks: Mapping[dt.date, str]) -> list[Cell]:
    return [
        Cell(day.date.isoformat(), day.date.day, badge(day), looks.get(day.date, ""))
        for day in days
    ]
