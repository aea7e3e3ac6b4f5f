"""Taking the same two births to the other tradition, whose default clock is not the same."""

from dataclasses import dataclass

from calculators.copy.lookup import Phrase, say
from calculators.engines.cycle import Position
from calculators.forms.birth import BirthForm
from calculators.language.terms import terms
from calculators.readings.links import link
from calculators.readings.notes import pillars_changed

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
    if not there.is_valid():  # Its assumed place skipped this time, or has no solar clock.
        return Carry(link(other_form(query | _spelled_out(form)).query), [], None)
    if not (changes := _changes(form, there)):
        return Carry(link(query), [], None)
    pinned = other_form(query | _spelled_out(form))
    same_clock = link(pinned.query) if pinned.is_valid() and not _changes(form, pinned) else None
    return Carry(link(query), changes, same_clock)


def _changes(here: BirthForm, there: BirthForm) -> list[Phrase]:
    return [
        say("birth.carry.changes", person=terms().people[who], pillars=pillars)
        for who, pillars in pillars_changed(here.couple, there.couple, _SHARED).items()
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
