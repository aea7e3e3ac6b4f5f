"""Taking the same two births to the other tradition, whose default clock is not the same."""

from dataclasses import dataclass

from calculators.copy.lookup import Phrase, say
from calculators.engines.boundaries import changed_pillars
from calculators.engines.cycle import Position
from calculators.forms.birth import BirthForm
from calculators.language.terms import terms
from calculators.readings.links import link
from calculators.readings.notes import pillars_named

_SHARED = (Position.YEAR, Position.DAY)


@dataclass(frozen=True)
class Carry:
    link: str  # Under the other tradition's own defaults, where those can be used.
    changes: list[Phrase]  # The pillars that come out differently there.
    same_clock_link: str | None  # With this result's clock and place spelled out.


def carry(form: BirthForm, other_form: type[BirthForm]) -> Carry:
    own_options = form.defaults.keys() - other_form.defaults.keys()
    query = {name: text for name, text in form.query.items() if name not in own_options}
    there = other_form(query)
    changes = _changes(form, there) if there.is_valid() else []
    if there.is_valid() and not changes:
        return Carry(link(query), [], None)
    pinned = other_form(query | _spelled_out(form))
    same_clock = link(pinned.query) if pinned.is_valid() and not _changes(form, pinned) else None
    if not there.is_valid():  # Its assumed place skipped this time, or has no solar clock.
        return Carry(link(pinned.query), [], None)
    return Carry(link(query), changes, same_clock)


def _changes(here: BirthForm, there: BirthForm) -> list[Phrase]:
    return [
        say("birth.carry.changes", person=terms().people[who], pillars=pillars_named(changed))
        for who, old, new in zip("ab", here.couple.charts, there.couple.charts, strict=True)
        if (changed := changed_pillars(old, new, _SHARED))
    ]


def _spelled_out(form: BirthForm) -> dict[str, str]:
    couple = form.couple
    fields = {}
    for person in couple.people:
        if person.place_assumed:
            fields[f"{person.who}-zone"] = person.location.zone
            if person.location.longitude_deg is not None:
                fields[f"{person.who}-longitude"] = str(person.location.longitude_deg)
    if len(clocks := set(map(couple.clock_for, couple.people))) == 1:
        fields["clock"] = clocks.pop()
    return fields
