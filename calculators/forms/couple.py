"""Two births as a form has read them, and the charts that they give."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from calculators.engines.calendars import Calendar
from calculators.engines.charts import Chart, DayBoundary, chart
from calculators.engines.clocks import Birth, Clock
from calculators.engines.cycle import POSITIONS, Position
from calculators.forms.locations import Location


@dataclass(frozen=True)
class Tradition:
    """What BaZi and Saju each assume about a birth."""

    solar_clock: Clock  # The default where the longitude is known.
    assumed: Location  # Where no place is given.
    calendars: tuple[Calendar, ...]  # In the order offered.
    positions: tuple[Position, ...]  # The pillars that it reads.


BAZI = Tradition(
    Clock.TRUE_SOLAR,
    Location("+08:00"),
    (Calendar.GREGORIAN, Calendar.CHINESE_LUNAR, Calendar.KOREAN_LUNAR),
    POSITIONS,
)
SAJU = Tradition(
    Clock.MEAN_SOLAR,
    Location("Asia/Seoul", 126.98),
    (Calendar.GREGORIAN, Calendar.KOREAN_LUNAR, Calendar.CHINESE_LUNAR),
    (Position.YEAR, Position.DAY),
)


@dataclass(frozen=True)
class Person:
    who: str  # "a" or "b"
    birth: Birth
    location: Location
    place_assumed: bool
    typed: Mapping[str, str]  # The fields in their standard spelling, without the prefix.


@dataclass(frozen=True)
class Couple:
    tradition: Tradition
    people: tuple[Person, ...]
    clock: Clock | None  # None leaves each person on their default.
    day_boundary: DayBoundary

    def clock_for(self, person: Person) -> Clock:
        known = person.birth.longitude_deg is not None
        return self.clock or (self.tradition.solar_clock if known else Clock.WALL)

    @cached_property
    def charts(self) -> tuple[Chart, ...]:
        return tuple(chart(p.birth, self.clock_for(p), self.day_boundary) for p in self.people)
