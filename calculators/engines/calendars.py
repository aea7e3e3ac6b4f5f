"""From a date in any calendar to a Gregorian date, and back."""

from calendar import monthrange
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum
from typing import Final, Literal

from calculators.engines.almanac import LunarMonth, chinese_months, korean_months, months_at
from calculators.engines.sources import LUNAR_PYTHON, Source, Sources

FIRST_DAY = date(1900, 1, 1)
LAST_DAY = date(2099, 12, 31)
LAST_KOREAN_DATE = (2050, 11, 18)  # The lunar date on which korean-lunar-calendar ends.
VIETNAM_OFFSET_HOURS, JAPAN_OFFSET_HOURS = 7, 9
VIETNAMS_FIRST_YEAR = 1968  # Until then it kept China's calendar,
SOUTH_FOLLOWED = date(1975, 6, 13)  # and the South did until this day.


class Calendar(StrEnum):
    """Those in which a birth can be given."""

    GREGORIAN = "gregorian"
    CHINESE_LUNAR = "chinese-lunar"
    KOREAN_LUNAR = "korean-lunar"
    VIETNAMESE_LUNAR = "vietnamese-lunar"


JAPANESE_LUNAR: Final = "japanese-lunar"  # 旧暦 names Japan's days, and no birth is given in it.
AnyCalendar = Calendar | Literal["japanese-lunar"]


SOURCES: Sources = {
    Calendar.CHINESE_LUNAR: (LUNAR_PYTHON,),
    Calendar.KOREAN_LUNAR: (
        Source("korean-lunar-calendar", "https://pypi.org/project/korean-lunar-calendar/"),
    ),
    Calendar.VIETNAMESE_LUNAR: (
        LUNAR_PYTHON,
        Source("vnlunar", "https://pypi.org/project/vnlunar/"),
    ),
}


class DateError(ValueError):
    """A date that its calendar does not have, or that we do not cover."""


class OutOfRangeError(DateError):
    pass


class KoreanRangeError(DateError):
    pass


@dataclass
class NoSuchDayError(DateError):
    days_in_month: int


@dataclass
class NoSuchLeapMonthError(DateError):
    leap_month: int | None  # The one that the year does have.


def to_gregorian(
    calendar: AnyCalendar, year: int, month: int, day: int, leap: bool = False
) -> date:
    """`month` is 1 to 12 and `day` at least 1. Raises a DateError for any other fault."""
    if not FIRST_DAY.year - 1 <= year <= LAST_DAY.year:  # Lunar 1899 runs into January 1900.
        raise OutOfRangeError
    if calendar is Calendar.KOREAN_LUNAR and (year, month, day) > LAST_KOREAN_DATE:
        raise KoreanRangeError
    first_day, days = _month(calendar, year, month, leap)
    if day > days:
        raise NoSuchDayError(days)
    result = first_day + timedelta(day - 1)
    if not FIRST_DAY <= result <= LAST_DAY:
        raise OutOfRangeError
    return result


def lunar_year(calendar: Calendar, day: date) -> int:
    """The Gregorian year in which the lunar year that holds `day` began."""
    return day.year - (day < to_gregorian(calendar, day.year, 1, 1))


def divided_vietnam(year: int, month: int, day: int, leap: bool) -> bool:
    """Whether this lunar date fell on one day in the North, and on another in the South."""
    if not VIETNAMS_FIRST_YEAR - 1 <= year <= SOUTH_FOLLOWED.year:
        return False

    def fell_on(calendar: Calendar) -> date | None:
        try:
            return to_gregorian(calendar, year, month, day, leap)
        except DateError:
            return None

    days = {fell_on(Calendar.VIETNAMESE_LUNAR), fell_on(Calendar.CHINESE_LUNAR)}
    return len(days) == 2 and any(one < SOUTH_FOLLOWED for one in days if one)


def lunar_days(calendar: AnyCalendar, year: int) -> dict[date, tuple[LunarMonth, int]]:
    """The lunar month and day of each date of a Gregorian year, as far as the calendar goes."""
    if calendar is Calendar.KOREAN_LUNAR and year > LAST_KOREAN_DATE[0]:
        return {}
    return {
        day: (month, number + 1)
        for month in (*_lunar_months(calendar, year - 1), *_lunar_months(calendar, year))
        for number in range(month.days)
        if (day := month.first_day + timedelta(number)).year == year
    }


def _lunar_months(calendar: AnyCalendar, year: int) -> tuple[LunarMonth, ...]:
    if calendar is Calendar.KOREAN_LUNAR:
        return korean_months(year)
    if calendar is Calendar.VIETNAMESE_LUNAR:
        return _vietnamese_months(year)
    if calendar == JAPANESE_LUNAR:
        return months_at(year, JAPAN_OFFSET_HOURS)
    return chinese_months(year)


def _vietnamese_months(year: int) -> tuple[LunarMonth, ...]:
    if year >= VIETNAMS_FIRST_YEAR:
        return months_at(year, VIETNAM_OFFSET_HOURS)
    *months, last = chinese_months(year)
    if year + 1 == VIETNAMS_FIRST_YEAR:  # Its first Tết came a day before China's New Year.
        last = replace(last, days=last.days - 1)
    return (*months, last)


def _month(calendar: AnyCalendar, year: int, number: int, leap: bool) -> tuple[date, int]:
    if calendar is Calendar.GREGORIAN:
        if leap:
            raise NoSuchLeapMonthError(None)
        return date(year, number, 1), monthrange(year, number)[1]
    months = _lunar_months(calendar, year)
    for month in months:
        if (month.number, month.leap) == (number, leap):
            return month.first_day, month.days
    raise NoSuchLeapMonthError(next((month.number for month in months if month.leap), None))
