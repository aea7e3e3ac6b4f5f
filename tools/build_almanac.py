"""Rebuild calculators/engines/almanac.csv: `uv run tools/build_almanac.py`.

The two libraries take milliseconds over each year, and one request can name fifty years.
"""

import csv
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from math import tau

from korean_lunar_calendar import KoreanLunarCalendar
from lunar_python import LunarYear
from lunar_python.util import ShouXingUtil

from calculators.engines.almanac import ALMANAC_FILE, YEARS, LunarMonth

_J2000, _J2000_DAY = datetime(2000, 1, 1, 12), 2451545
_CHINAS_CLOCK = timedelta(hours=8)  # lunar-python counts its Julian days by it.
_CENTURY_DAYS = 36525
_LUNATIONS_A_YEAR = 12.3685  # It numbers them from the first of 2000.


def row(year: int) -> dict[str, str]:
    library = LunarYear(year)
    terms = [_to_the_second(day - _J2000_DAY) for day in library.getJieQiJulianDays()[2:26]]
    first = int((year - 2000) * _LUNATIONS_A_YEAR)
    moons = map(_new_moon, range(first - 2, first + 15))
    return {
        "year": str(year),
        "terms": _spelled(term - _CHINAS_CLOCK for term in terms),
        "new_moons": _spelled(moon for moon in moons if moon.year == year),
        **_columns("chinese", _chinese_months(library)),
        **_columns("korean", _korean_months(year)),
    }


def _columns(country: str, months: list[LunarMonth]) -> dict[str, str]:
    ends = [month.first_day + timedelta(month.days) for month in months[-1:]]
    return {
        f"{country}_months": _spelled([*(month.first_day for month in months), *ends]),
        f"{country}_leap": "".join(str(month.number) for month in months if month.leap),
    }


def _chinese_months(library: LunarYear) -> list[LunarMonth]:
    return [
        LunarMonth(
            number=abs(month.getMonth()),
            leap=month.isLeap(),
            first_day=_J2000.date() + timedelta(month.getFirstJulianDay() - _J2000_DAY),
            days=month.getDayCount(),
        )
        for month in library.getMonths()
        if month.getYear() == library.getYear()
    ]


def _korean_months(year: int) -> list[LunarMonth]:
    converter = KoreanLunarCalendar()

    def gregorian(month: int, day: int, leap: bool) -> date | None:
        if not converter.setLunarDate(year, month, day, leap):
            return None  # It still holds the date before.
        return date(converter.solarYear, converter.solarMonth, converter.solarDay)

    return [
        LunarMonth(number, leap, first_day, 30 if gregorian(number, 30, leap) else 29)
        for number in range(1, 13)
        for leap in (False, True)
        if (first_day := gregorian(number, 1, leap))
    ]


def _new_moon(lunation: int) -> datetime:
    days = ShouXingUtil.msaLonT(lunation * tau) * _CENTURY_DAYS  # Dynamical time.
    return _to_the_second(days - ShouXingUtil.dtT(days))


def _to_the_second(days: float) -> datetime:
    return _J2000 + timedelta(seconds=round(days * 86400))


def _spelled(moments: Iterable[date]) -> str:
    return " ".join(moment.isoformat() for moment in moments)


if __name__ == "__main__":
    rows = list(map(row, YEARS))
    with ALMANAC_FILE.open("w", encoding="ascii", newline="") as file:
        table = csv.DictWriter(file, rows[0], lineterminator="\n")
        table.writeheader()
        table.writerows(rows)
