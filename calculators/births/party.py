"""One to twelve people, the options under which they are read, and the charts that follow."""

import datetime as dt
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from django.utils import timezone

from calculators.births.locations import Location
from calculators.births.person import Person
from calculators.births.placeless import needs_place
from calculators.births.registers import REGISTERS, Register
from calculators.births.traditions import Tradition
from calculators.engines.charts import Chart, DayBoundary, chart
from calculators.engines.clocks import Birth, Clock, offsets_at
from calculators.engines.conventions import Conventions, Scenario
from calculators.engines.customs import Custom
from calculators.engines.hours import Possible, possible_charts, possible_in_month
from calculators.engines.strength import Balance, balance
from calculators.forms.query import Query

KEYS = "abcdefghijkl"  # Each person's prefix in a query, and key in JSON.
ADULT_AGE = 18


def under_age(born: dt.date) -> bool:
    today = timezone.now().date()
    return (today.year - ADULT_AGE, today.month, today.day) < (born.year, born.month, born.day)


@dataclass(frozen=True)
class Member:
    """A person as their party reads them."""

    key: str
    person: Person
    location: Location
    place_assumed: bool
    birth: Birth
    chart: Chart
    day_boundary: DayBoundary

    @cached_property
    def possible_charts(self) -> Possible:
        """Every chart that the birth may have, with its hours of the 24."""
        if self.chart.hour:
            return ((self.chart, 24),)
        if self.person.moment:
            return possible_in_month(self.birth, self.day_boundary, self.chart.month)
        return possible_charts(self.birth, self.day_boundary)

    @property
    def charts_before_23(self) -> list[Chart]:
        """A later one is another day's, and is left out unless there is no other."""
        charts = [chart for chart, _ in self.possible_charts]
        return [chart for chart in charts if chart.timing.wall.hour < 23] or charts

    @cached_property
    def balance(self) -> Balance:
        return balance(self.chart, self.charts_before_23)

    @property
    def is_child(self) -> bool:
        return under_age(self.birth.date)


@dataclass(frozen=True)
class Party:
    tradition: Tradition
    people: tuple[Person, ...]
    clock: Clock | None = None  # None leaves each person on their default.
    day_boundary: DayBoundary = DayBoundary.ZI_HOUR
    scenario: Scenario = Scenario.MARRIAGE
    conventions: Conventions = field(default_factory=Conventions)
    # What else their page was asked, such as a year. Only `link_here` reads it.
    page_options: Query = field(default_factory=dict, compare=False)
    custom: Custom | None = None  # Of choosing days and years. None leaves it to the language.

    @cached_property
    def members(self) -> tuple[Member, ...]:
        return tuple(map(self._member, KEYS, self.people))

    @property
    def charts(self) -> tuple[Chart, ...]:
        return tuple(member.chart for member in self.members)

    @property
    def has_child(self) -> bool:
        return any(member.is_child for member in self.members)

    @property
    def register(self) -> Register:
        return REGISTERS[self.scenario]

    @property
    def options(self) -> dict[str, StrEnum | None]:
        """Each option, under its public name."""
        own = {"scenario": self.scenario, "clock": self.clock, "day-boundary": self.day_boundary}
        return own | self.conventions.parameters()

    @property
    def school(self) -> dict[str, StrEnum]:
        """The options on which schools differ, which a result states as its conventions."""
        return {**self.conventions.parameters(), "day-boundary": self.day_boundary}

    @property
    def readable(self) -> bool:
        """Whether a form would accept it. A party that a form made always is; one made from it
        may need a place, a longitude for a solar clock, or a time that its clocks showed once."""
        for person in self.people:
            if needs_place(person, self.tradition, self.clock):
                return False
            if person.uncorrected:
                continue
            birth = person.birth(person.location or self.tradition.assumed)
            if birth.longitude_deg is None and self.clock and self.clock.solar:
                return False
            offsets = len(offsets_at(birth.zone, birth.wall)) if birth.time else 1
            if offsets == 0 or (offsets == 2 and person.fold is None):
                return False
        return True

    def with_person(self, key: str, person: Person) -> "Party":
        people = list(self.people)
        people[KEYS.index(key)] = person
        return replace(self, people=tuple(people))

    def swapped(self) -> "Party":
        return replace(self, people=self.people[::-1])

    def _member(self, key: str, person: Person) -> Member:
        given = person.location
        location = given or self.tradition.assumed
        birth = person.birth(location)
        usual = Clock.STANDARD if birth.longitude_deg is None else self.tradition.solar_clock
        clock = Clock.WALL if person.uncorrected or not given else self.clock or usual
        pillars = chart(birth, clock, self.day_boundary)
        return Member(key, person, location, given is None, birth, pillars, self.day_boundary)
