"""Where schools disagree on one pair: each other convention or clock that changes the result."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from calculators.engines import bazi
from calculators.engines.charts import DayBoundary
from calculators.engines.clocks import Clock
from calculators.engines.conventions import Conventions
from calculators.engines.cycle import POSITIONS
from calculators.engines.facts import Fact
from calculators.forms.bazi import BaziForm
from calculators.forms.couple import Couple
from calculators.language.labels import _
from calculators.language.terms import terms
from calculators.readings.links import link
from calculators.readings.notes import pillars_changed


@dataclass(frozen=True)
class Disagreement:
    label: str
    link: str
    pillars: dict[str, str]  # Each person's pillars that change, in words.
    added: list[Fact]
    dropped: list[Fact]
    conventions: Conventions
    verdict: bazi.Verdict


def disagreements(form: BaziForm, own: bazi.BaziMatch) -> list[Disagreement]:
    found = []
    before = set(own.facts)
    for name, value, couple, conventions in _alternatives(form):
        pillars = pillars_changed(form.couple, couple, POSITIONS)
        if not pillars and conventions == form.conventions:
            continue
        a, b = couple.charts
        other = bazi.match(a, b, form.scenario, conventions)
        after = set(other.facts)
        if pillars or before != after:
            found.append(
                Disagreement(
                    label=terms().option(name, value)
                    if value
                    else _("Solar time where the town is known"),
                    link=link(form.query, {name: value}),
                    pillars=pillars,
                    added=[fact for fact in other.facts if fact not in before],
                    dropped=[fact for fact in own.facts if fact not in after],
                    conventions=conventions,
                    verdict=other.verdict,
                )
            )
    return found


def _alternatives(form: BaziForm) -> Iterator[tuple[str, str | None, Couple, Conventions]]:
    couple, conventions = form.couple, form.conventions
    placed = sum(person.birth.longitude_deg is not None for person in couple.people)
    # A named solar clock needs both longitudes. With one, only the default can use it.
    for clock in list(Clock) if placed == 2 else (None, Clock.WALL):
        yield "clock", clock, replace(couple, clock=clock), conventions
    for boundary in DayBoundary:
        yield "day-boundary", boundary, replace(couple, day_boundary=boundary), conventions
    for name, value, other in conventions.variants():
        yield name, value, couple, other
