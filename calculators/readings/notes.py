"""What a birth result must own up to: assumptions, overrides and near boundaries."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from calculators.copy.lookup import Phrase, say
from calculators.engines.boundaries import DOUBT_MINUTES, Neighbour, changed_pillars, neighbours
from calculators.engines.calendars import FIRST_DAY, LAST_DAY
from calculators.engines.cycle import Pillar, Position
from calculators.forms.birth import BirthForm
from calculators.forms.couple import Couple, Person
from calculators.forms.locations import XINJIANG_TIME
from calculators.language import formats
from calculators.language.labels import _
from calculators.language.terms import terms
from calculators.readings.links import link, moved_to


@dataclass(frozen=True)
class Note:
    code: str
    person: str
    message: Phrase
    link: str | None = None  # To the other reading.


def notes(form: BirthForm) -> list[Note]:
    couple = form.couple
    found: list[Note] = []
    for person, chart in zip(couple.people, couple.charts, strict=True):
        near = neighbours(person.birth, chart, couple.day_boundary, couple.tradition.positions)
        found += [_near_boundary(person, neighbour, form.query) for neighbour in near]
        if person.birth.time is None and Position.HOUR in couple.tradition.positions:
            found.append(_note("unknown-hour", person))
        found += _about_the_place(person, form.query)
    return found


def notes_json(form: BirthForm) -> list[dict[str, str]]:
    return [
        {"code": note.code, "person": note.person, "message": str(note.message)}
        | ({"link": note.link} if note.link else {})
        for note in notes(form)
    ]


def pillars_named(pillars: Mapping[Position, Pillar]) -> str:
    t = terms()
    return t.listed(
        _("{pillar} {characters}", pillar=t.pillars[at], characters=t.named(pillar))
        for at, pillar in pillars.items()
    )


def pillars_changed(old: Couple, new: Couple, positions: Sequence[Position]) -> dict[str, str]:
    """In words, the new pillars of each person whose chart differs."""
    return {
        who: pillars_named(changed)
        for who, before, after in zip("ab", old.charts, new.charts, strict=True)
        if (changed := changed_pillars(before, after, positions))
    }


def _note(
    code: str, person: Person, text: str = "", to: str | None = None, **values: object
) -> Note:
    message = say(f"birth.note.{text or code}", person=terms().people[person.who], **values)
    return Note(code, person.who, message, to)


def _about_the_place(person: Person, query: Mapping[str, str]) -> Iterator[Note]:
    location, typed = person.location, person.typed
    if person.place_assumed:
        text = "assumed-china" if location.longitude_deg is None else "assumed-seoul"
        yield _note("assumed-place", person, text)
    elif location.longitude_deg is None:
        yield _note("no-longitude", person)
    elif location.town:
        if "zone" in typed:
            yield _note("zone-override", person, zone=location.zone)
        elif location.in_xinjiang:
            local = link(query, {f"{person.who}-zone": XINJIANG_TIME})
            yield _note("xinjiang", person, to=local)
        if "longitude" in typed:
            longitude = formats.longitude(location.longitude_deg)
            yield _note("longitude-override", person, longitude=longitude)


def _near_boundary(person: Person, neighbour: Neighbour, query: Mapping[str, str]) -> Note:
    other = neighbour.birth
    to = link(query, moved_to(person, other)) if FIRST_DAY <= other.date <= LAST_DAY else None
    values = {"time": formats.clock_time(other.wall), "pillars": pillars_named(neighbour.pillars)}
    if person.birth.time is None:
        return _note("near-boundary", person, "term-day", to, **values)
    return _note("near-boundary", person, "", to, minutes=DOUBT_MINUTES, **values)
