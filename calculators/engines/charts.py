"""The four pillars of a birth, on two clocks.

Year and month follow the instant of birth against the solar terms. Day and hour follow the
chart time.
"""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from calculators.engines.almanac import TERMS, term_instants
from calculators.engines.clocks import Birth, Clock, Timing, timing
from calculators.engines.cycle import POSITIONS, SIXTY, Branch, Pillar, Position
from calculators.engines.sources import LUNAR_PYTHON, Sources

# Each cycle runs unbroken, so one known 甲子 fixes it.
JIAZI_YEAR = 1984  # Its first month is 丙寅, two places into the sixty.
JIAZI_DAY = date(1949, 10, 1)  # Its first hour is 甲子 too.
SOURCES: Sources = dict.fromkeys(("JIAZI_YEAR", "JIAZI_DAY"), (LUNAR_PYTHON,))


class DayBoundary(StrEnum):
    ZI_HOUR = "23"
    MIDNIGHT = "0"


@dataclass(frozen=True, slots=True)
class Chart:
    year: Pillar
    month: Pillar
    day: Pillar
    hour: Pillar | None
    timing: Timing

    @property
    def pillars(self) -> dict[Position, Pillar]:
        """The known pillars, from year to hour."""
        four = (self.year, self.month, self.day, self.hour)
        return {at: pillar for at, pillar in zip(POSITIONS, four, strict=True) if pillar}


def chart(
    birth: Birth, clock: Clock = Clock.WALL, day_boundary: DayBoundary = DayBoundary.ZI_HOUR
) -> Chart:
    times = timing(birth, clock)
    utc, local = times.utc, times.chart_time
    terms_passed = bisect_right(term_instants(utc.year), utc)
    months = (utc.year - JIAZI_YEAR) * 12 + terms_passed - 2  # 立春 is the second term.
    days = local.toordinal() - JIAZI_DAY.toordinal()
    double_hours = days * 12 + (local.hour + 1) // 2  # 23:00 opens the coming day's 子 hour.
    if local.hour == 23 and day_boundary is DayBoundary.ZI_HOUR:
        days += 1
    hour = None if birth.time is None else SIXTY[double_hours % 60]
    return Chart(SIXTY[months // 12 % 60], SIXTY[(months + 2) % 60], SIXTY[days % 60], hour, times)


def year_pillar(year: int) -> Pillar:
    """Of the year that begins in this Gregorian one, whether at 立春 or at a New Year."""
    return SIXTY[(year - JIAZI_YEAR) % 60]


def month_pillars(year: Pillar) -> list[Pillar]:
    """A year's twelve, from 寅. 五虎遁: a 甲 or 己 year opens with 丙寅."""
    first = SIXTY.index(year) * 12 + 2
    return [SIXTY[(first + month) % 60] for month in range(12)]


def month_pillar(year: Pillar, branch: Branch) -> Pillar:
    return next(pillar for pillar in month_pillars(year) if pillar.branch is branch)


def opening_term(utc: datetime) -> tuple[str, datetime]:
    """The name and instant of the term that opened the month in force."""
    latest = bisect_right(term_instants(utc.year), utc) - 1
    return TERMS[latest], term_instants(utc.year - 1 if latest < 0 else utc.year)[latest]
