"""How each birth was read: its date, its place, and the working of its time."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass

from msgspec import Struct

from calculators.births.party import Member, Party
from calculators.births.person import GivenDate
from calculators.births.query import DEFAULT_OPTIONS, link_here
from calculators.births.traditions import Tradition
from calculators.engines.almanac import term_of_month
from calculators.engines.calendars import Calendar
from calculators.engines.clocks import Clock
from calculators.engines.cycle import Position
from calculators.engines.double_hours import DoubleHour
from calculators.pages.notes import Note, leading_notes
from calculators.places.search import namesakes
from calculators.text import formats
from calculators.text.double_hours import hour_label, hour_name
from calculators.text.lookup import worded
from calculators.text.names import Name
from calculators.text.terms import terms


class PersonJson(Struct):
    name: str | None
    date: dt.date
    pillars: dict[Position, str | None]
    place: str | None
    clock: Clock
    utc_offset: str
    chart_time: str | None
    double_hour: DoubleHour | None


@dataclass(frozen=True)
class BirthReading:
    party: Party
    member: Member
    name: Name
    date: str
    lunar_date: str | None  # As it was typed.
    town: str | None

    @property
    def time(self) -> str | None:
        person = self.member.person
        if person.double_hour:
            return hour_name(person.double_hour)
        return formats.clock_time(person.clock_time) if person.clock_time else None

    @property
    def overrides(self) -> list[str]:
        """The zone and longitude given in place of a town's, and which of a repeated time."""
        person, given = self.member.person, []
        if person.zone and not self.member.location.fixed:
            given.append(person.zone)
        if (person.zone and self.member.location.fixed) or person.fold is not None:
            given.append(f"UTC{formats.utc_offset(self.member.chart.timing.offset)}")
        if person.longitude_deg is not None:
            given.append(formats.longitude(person.longitude_deg))
        return given

    @property
    def conventions(self) -> list[str]:
        """Those of the whole party that are not the default."""
        return [
            terms().option(name, value)
            for name, value in self.party.options.items()
            if value and value != DEFAULT_OPTIONS[name] and name != "scenario"
        ]

    @property
    def notes(self) -> list[Note]:
        return leading_notes(self.party, self.member, self.name)

    @property
    def namesakes(self) -> list[tuple[str, str]]:
        """The label of each other town of that name, and a link to its reading."""
        key, person, language = self.member.key, self.member.person, terms().language
        fitting = person.guess.others if person.guess else ()
        return [
            (town.label(language), link_here(self.party.with_person(key, person.born_in(town))))
            for town in dict.fromkeys(fitting + (namesakes(person.town) if person.town else ()))
        ]

    @property
    def edit_link(self) -> str:
        """To the form, at this person's town."""
        return f"{link_here(self.party)}&edit=open#{self.member.key}-place"

    @property
    def working(self) -> list[tuple[str, str]]:
        """Each step's name and value."""
        return list(_working(self.member, self.party.clock))


def birth_reading(party: Party, member: Member, name: Name) -> BirthReading:
    t, person = terms(), member.person
    town = person.town.label(t.language) if person.town else None
    return BirthReading(party, member, name, t.date(member.birth.date), _lunar(person.date), town)


def person_json(member: Member, tradition: Tradition) -> PersonJson:
    pillars, town, timing = member.chart.pillars, member.person.town, member.chart.timing
    return PersonJson(
        name=member.person.name or None,
        date=member.birth.date,
        pillars={at: str(pillars[at]) if at in pillars else None for at in tradition.positions},
        place=town.full_name if town else None,
        clock=timing.clock,
        utc_offset=formats.utc_offset(timing.offset),
        chart_time=timing.chart_time.isoformat() if member.birth.time else None,
        double_hour=member.person.double_hour,
    )


def _lunar(date: GivenDate) -> str | None:
    if date.calendar is Calendar.GREGORIAN:
        return None
    return terms().lunar_date(date.calendar, date.year, date.month, date.day, date.leap)


def _working(member: Member, chosen: Clock | None) -> Iterator[tuple[str, str]]:
    timing, location, person = member.chart.timing, member.location, member.person
    if person.double_hour:
        yield worded("birth.step.double-hour.label"), hour_label(person.double_hour)
    if person.moment:
        term, instant = term_of_month(member.birth.date)
        side = "before" if timing.utc < instant else "after"
        told = worded(f"birth.step.{side}-term.label", term=terms().named(term))
        yield worded("birth.step.side.label"), told
    else:
        step = "read-at" if person.double_hour else "clock-time" if person.time else "noon"
        yield worded(f"birth.step.{step}.label"), formats.clock_time(timing.wall)
    if member.place_assumed and chosen is not Clock.WALL:
        return  # No pillar depends on the place, or it would have been asked for.
    offset = f"UTC{formats.utc_offset(timing.offset)}"
    yield (
        worded("birth.step.offset.label"),
        offset if location.fixed else terms().aside(offset, location.zone),
    )
    if person.uncorrected:
        return
    if timing.clock is Clock.STANDARD and (saving := timing.chart_time - timing.wall):
        yield worded("birth.step.summer.label"), formats.correction(int(saving.total_seconds()))
    if timing.clock.solar and location.longitude_deg is not None:
        label = worded(
            "birth.step.longitude.label", longitude=formats.longitude(location.longitude_deg)
        )
        yield label, formats.correction(timing.longitude_correction_s)
    if timing.clock is Clock.TRUE_SOLAR:
        yield worded("birth.step.equation.label"), formats.correction(timing.equation_of_time_s)
    chart_time = formats.clock_time(timing.chart_time)
    if timing.chart_time.date() != timing.wall.date():
        chart_time = f"{terms().date(timing.chart_time)} {chart_time}"
    yield (
        worded("birth.step.chart-time.label"),
        terms().aside(chart_time, terms().choices[timing.clock]),
    )
