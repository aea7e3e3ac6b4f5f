"""How each birth was read: its date, its place, and the working of its time."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from calculators.engines.charts import Chart
from calculators.engines.clocks import Clock
from calculators.forms.birth import BirthForm
from calculators.forms.couple import Couple, Person
from calculators.language import formats
from calculators.language.labels import _
from calculators.language.terms import terms
from calculators.places.search import namesakes
from calculators.readings.links import link


@dataclass(frozen=True)
class BirthReading:
    who: str
    chart: Chart
    date: str
    lunar_date: str | None  # As it was typed.
    town: str | None
    namesakes: list[tuple[str, str]]  # The label of each, and a link to its reading.
    working: list[tuple[str, str]]  # Each step's name and value.


def birth_readings(form: BirthForm) -> list[BirthReading]:
    t = terms()
    readings = []
    for person, chart in zip(form.couple.people, form.couple.charts, strict=True):
        town = person.location.town
        others = [
            (other.label(t.language), link(form.query, {f"{person.who}-place": other.full_name}))
            for other in (namesakes(town) if town else ())
        ]
        readings.append(
            BirthReading(
                who=person.who,
                chart=chart,
                date=t.date(person.birth.date),
                lunar_date=_lunar_date(person),
                town=town.label(t.language) if town else None,
                namesakes=others,
                working=list(_working(person, chart)),
            )
        )
    return readings


def births_json(couple: Couple) -> dict[str, Any]:
    positions = couple.tradition.positions
    people = {}
    for person, chart in zip(couple.people, couple.charts, strict=True):
        pillars, town, timing = chart.pillars, person.location.town, chart.timing
        people[person.who] = {
            "date": person.birth.date.isoformat(),
            "pillars": {at: str(pillars[at]) if at in pillars else None for at in positions},
            "place": town.full_name if town else None,
            "clock": timing.clock,
            "utc_offset": formats.utc_offset(timing.offset),
            "chart_time": timing.chart_time.isoformat() if person.birth.time else None,
        }
    return people


def _lunar_date(person: Person) -> str | None:
    typed = person.typed
    if "calendar" not in typed:
        return None
    return _(
        "{calendar}: day {day} of the {month}, {year}",
        calendar=terms().choices[typed["calendar"]],
        year=typed["year"],
        month=terms().lunar_month(int(typed["month"]), "leap" in typed),
        day=terms().lunar_days[int(typed["day"]) - 1],
    )


def _working(person: Person, chart: Chart) -> Iterator[tuple[str, str]]:
    timing, location = chart.timing, person.location
    clock_label = _("Clock time") if person.birth.time else _("No time, so noon")
    yield clock_label, formats.clock_time(timing.wall)
    offset = f"UTC{formats.utc_offset(timing.offset)}"
    yield _("Offset used"), offset if location.fixed else terms().aside(offset, location.zone)
    if timing.clock is not Clock.WALL and location.longitude_deg is not None:
        label = _("Longitude {longitude}", longitude=formats.longitude(location.longitude_deg))
        yield label, formats.correction(timing.longitude_correction_s)
    if timing.clock is Clock.TRUE_SOLAR:
        yield _("Equation of time"), formats.correction(timing.equation_of_time_s)
    chart_time = formats.clock_time(timing.chart_time)
    if timing.chart_time.date() != timing.wall.date():
        chart_time = f"{terms().date(timing.chart_time)} {chart_time}"
    yield _("Chart time"), terms().aside(chart_time, terms().choices[timing.clock])
