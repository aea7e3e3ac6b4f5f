import csv
from datetime import date, timedelta
from random import Random

import pytest
from korean_lunar_calendar import KoreanLunarCalendar
from lunar_python import Solar

from calculators.engines import calendars
from calculators.engines.almanac import ALMANAC_FILE, YEARS
from calculators.engines.calendars import Calendar, NoSuchDayError, to_gregorian
from tools.build_almanac import row


def chinese_date_of(day):
    lunar = Solar.fromYmd(day.year, day.month, day.day).getLunar()
    return lunar.getYear(), abs(lunar.getMonth()), lunar.getDay(), lunar.getMonth() < 0


def korean_date_of(day):
    lunar = KoreanLunarCalendar()
    assert lunar.setSolarDate(day.year, day.month, day.day)
    return lunar.lunarYear, lunar.lunarMonth, lunar.lunarDay, lunar.isIntercalation


LUNAR_RANGES = pytest.mark.parametrize(
    ("calendar", "lunar_date_of", "end"),
    [
        (Calendar.CHINESE_LUNAR, chinese_date_of, date(2099, 12, 31)),
        (Calendar.KOREAN_LUNAR, korean_date_of, date(2050, 12, 31)),
    ],
)


@LUNAR_RANGES
def test_the_first_and_last_years_of_lunar_months_round_trip(calendar, lunar_date_of, end):
    round_trip(calendar, lunar_date_of, date(1900, 1, 1), date(1910, 1, 1))
    round_trip(calendar, lunar_date_of, to_gregorian(calendar, end.year - 5, 1, 1), end)


def round_trip(calendar, lunar_date_of, day, end):
    """Walk from month to month by our lengths; the library's reverse conversion must agree."""
    while day + timedelta(29) <= end:
        year, month, first, leap = lunar_date_of(day)
        assert first == 1
        assert to_gregorian(calendar, year, month, 1, leap) == day
        with pytest.raises(NoSuchDayError) as too_many:
            to_gregorian(calendar, year, month, 31, leap)
        days = too_many.value.days_in_month
        assert to_gregorian(calendar, year, month, days, leap) == day + timedelta(days - 1)
        day += timedelta(days)
    assert to_gregorian(calendar, *lunar_date_of(end)) == end


@pytest.mark.parametrize(
    ("year", "chinese", "korean"),
    [(1988, (2, 17), (2, 18)), (1997, (2, 7), (2, 8)), (2027, (2, 6), (2, 7))],
)
def test_new_year_can_fall_a_day_later_in_korea(year, chinese, korean):
    assert to_gregorian(Calendar.CHINESE_LUNAR, year, 1, 1) == date(year, *chinese)
    assert to_gregorian(Calendar.KOREAN_LUNAR, year, 1, 1) == date(year, *korean)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ((Calendar.GREGORIAN, 1899, 12, 31), calendars.OutOfRangeError),
        ((Calendar.GREGORIAN, 2100, 1, 1), calendars.OutOfRangeError),
        ((Calendar.GREGORIAN, 1900, 2, 29), NoSuchDayError),
        ((Calendar.CHINESE_LUNAR, 2099, 12, 1), calendars.OutOfRangeError),
        ((Calendar.CHINESE_LUNAR, 10**50, 1, 1), calendars.OutOfRangeError),
        ((Calendar.KOREAN_LUNAR, 2050, 11, 19), calendars.KoreanRangeError),
        ((Calendar.CHINESE_LUNAR, 2017, 5, 1, True), calendars.NoSuchLeapMonthError),
    ],
)
def test_dates_that_do_not_exist_or_are_not_covered(arguments, error):
    with pytest.raises(error):
        to_gregorian(*arguments)


@pytest.mark.parametrize("year", [YEARS[0], *Random(26).sample(YEARS, 8), YEARS[-1]])
def test_the_shipped_almanac_is_what_lunar_python_gives(year):
    with ALMANAC_FILE.open(encoding="ascii") as file:
        assert row(year) in list(csv.DictReader(file))
