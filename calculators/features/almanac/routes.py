"""The almanac's addresses. It has 73,000 days, so crawlers are shown only those near today."""

import datetime as dt
from collections.abc import Iterator

from django.urls import register_converter
from django.urls.converters import StringConverter

from calculators.engines.calendars import FIRST_DAY, LAST_DAY
from calculators.pages.present import today

_WEEK = 7


class Year(StringConverter):
    regex = "[0-9]{4}"

    def to_python(self, value: str) -> str:
        if not FIRST_DAY.year <= int(value) <= LAST_DAY.year:
            raise ValueError(value)
        return value


class Day(StringConverter):
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> str:
        if not FIRST_DAY <= dt.date.fromisoformat(value) <= LAST_DAY:
            raise ValueError(value)
        return value


class Digits(StringConverter):
    """What was meant as one of the others."""

    regex = "[0-9][-.0-9]{0,11}"


register_converter(Year, "year")
register_converter(Day, "day")
register_converter(Digits, "digits")


def near_years() -> range:
    """Last year, and those that a wedding is planned in."""
    return range(today().year - 1, min(today().year + 3, LAST_DAY.year) + 1)


def crawling() -> list[tuple[str, str]]:
    """Each day links to the next, for two centuries."""
    return [
        *(("Allow", str(year)) for year in near_years()),
        ("Disallow", "19"),
        ("Disallow", "20"),
    ]


def years() -> Iterator[dict[str, str]]:
    return ({"year": str(year)} for year in near_years())


def coming_week() -> Iterator[dict[str, str]]:
    """A year's page links to the rest of its days."""
    dates = (today() + dt.timedelta(step) for step in range(_WEEK))
    return ({"date": str(date)} for date in dates if date <= LAST_DAY)
