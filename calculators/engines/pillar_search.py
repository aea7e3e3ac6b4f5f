"""From three or four pillars back to the births that have them."""

import datetime as dt
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from calculators.engines.almanac import term_instants
from calculators.engines.calendars import FIRST_DAY, LAST_DAY
from calculators.engines.charts import JIAZI_DAY, JIAZI_YEAR, Chart, DayBoundary, chart
from calculators.engines.clocks import NOON, Birth
from calculators.engines.cycle import BRANCHES, SIXTY, Branch, Pillar
from calculators.engines.double_hours import DoubleHour, double_hours

_DAY = dt.timedelta(days=1)
_LONGEST_MONTH_DAYS = 32


@dataclass(frozen=True)
class Match:
    date: dt.date
    hour: DoubleHour | None
    moment: dt.time | None  # Where noon, or the middle of the hour, lies across a term.


def hour_pillars(day: Pillar, branch: Branch, day_boundary: DayBoundary) -> tuple[Pillar, ...]:
    """五鼠遁. A day that lasts to midnight also ends in the coming day's 子 hour."""
    own = SIXTY.index(day) * 12 + BRANCHES.index(branch)
    late = branch is Branch.ZI and day_boundary is DayBoundary.MIDNIGHT
    return tuple(SIXTY[place % 60] for place in ((own, own + 12) if late else (own,)))


def has_pillars(cast: Chart, pillars: Sequence[Pillar]) -> bool:
    return (cast.year, cast.month, cast.day, cast.hour)[: len(pillars)] == tuple(pillars)


def search(
    pillars: Sequence[Pillar], zone_on: Callable[[dt.date], dt.tzinfo], day_boundary: DayBoundary
) -> list[Match]:
    """Every birth in range with these pillars on the wall clock: one in sixty years at most."""

    def fits(match: Match) -> bool:
        if not FIRST_DAY <= match.date <= LAST_DAY:
            return False
        time = (match.moment or match.hour.middle) if match.hour else None
        birth = Birth(match.date, time, zone_on(match.date), stand_in=match.moment or NOON)
        return has_pillars(chart(birth, day_boundary=day_boundary), pillars)

    hours = double_hours(pillars[3].branch) if len(pillars) == 4 else (None,)
    found = (next(filter(fits, _tries(day, hours)), None) for day in _days(*pillars[:3]))
    return [match for match in found if match]


def _months_into_year(branch: Branch) -> int:
    return (BRANCHES.index(branch) - BRANCHES.index(Branch.YIN)) % 12


def _days(year: Pillar, month: Pillar, day: Pillar) -> Iterator[dt.date]:
    """Each date with that day pillar in or beside such a month, whatever the time zone."""
    before_range = FIRST_DAY.year - 1  # Its last months run into January 1900.
    first = before_range + (JIAZI_YEAR + SIXTY.index(year) - before_range) % 60
    years_on, term = divmod(_months_into_year(month.branch) + 1, 12)  # 立春 is the second term.
    for number in range(first + years_on, LAST_DAY.year + 1, 60):
        earliest = term_instants(number)[term].date() - _DAY
        wait = (SIXTY.index(day) - (earliest - JIAZI_DAY).days) % 60
        if wait <= _LONGEST_MONTH_DAYS + 3:
            yield earliest + wait * _DAY


def _tries(day: dt.date, hours: Sequence[DoubleHour | None]) -> Iterator[Match]:
    """The plainest first. Whatever part a term splits off holds one end of the hour or day."""
    spans = [(date, hour) for date in (day, day - _DAY) for hour in hours]  # It may open at 23:00.
    yield from (Match(date, hour, None) for date, hour in spans)
    for date, hour in spans:
        for clock in [hour.hours] if hour else [range(23), range(23, 24)]:
            for moment in (dt.time(clock[0]), dt.time(clock[-1], 59), dt.time(clock[-1], 59, 59)):
                yield Match(date, hour, moment)
