"""What a birth result must own up to: doubts, overrides and near boundaries."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain

from msgspec import Struct

from calculators.births.doubts import doubted_clock
from calculators.births.locations import vietnams_calendar
from calculators.births.party import Member, Party
from calculators.births.person import Person
from calculators.births.query import link_here
from calculators.births.traditions import SAJU
from calculators.engines.almanac import term_of_month
from calculators.engines.boundaries import DOUBT_MINUTES, Neighbour, across_a_term, neighbours
from calculators.engines.calendars import (
    FIRST_DAY,
    LAST_DAY,
    LAST_KOREAN_DATE,
    Calendar,
    lunar_year,
)
from calculators.engines.charts import year_pillar
from calculators.engines.clocks import Clock, at_instant, summer_time
from calculators.engines.cycle import Position
from calculators.pages.pillars import pillars_named
from calculators.places.index import Town
from calculators.text import formats
from calculators.text.active import readers
from calculators.text.double_hours import hour_label
from calculators.text.lookup import Phrase, say
from calculators.text.names import Name
from calculators.text.terms import terms


class NoteJson(Struct, omit_defaults=True):
    code: str
    person: str
    message: str
    link: str | None = None


@dataclass(frozen=True)
class Note:
    code: str
    person: str
    message: Phrase
    link: str | None = None  # To the other reading,
    action: Phrase | None = None  # which this names, where it has a name of its own.
    leads: bool = False  # It stands at the top of a result, with the births.

    def json(self) -> NoteJson:
        return NoteJson(self.code, self.person, str(self.message), self.link)


def notes(party: Party, names: Mapping[str, Name]) -> list[Note]:
    each = (_Notes(party, member, names[member.key]) for member in party.members)
    return [note for own in each for note in chain(own.leading(), own.small_print())]


def leading_notes(party: Party, member: Member, name: Name) -> list[Note]:
    return list(_Notes(party, member, name).leading())


@dataclass(frozen=True)
class _Notes:
    party: Party
    member: Member
    name: Name

    def leading(self) -> Iterator[Note]:
        """What could change the answer, and what a visitor would otherwise take for a mistake."""
        found = chain(self._of_the_date(), self._of_the_place(), self._of_the_time())
        return (replace(note, leads=True) for note in found)

    def small_print(self) -> Iterator[Note]:
        person = self.member.person
        if person.double_hour:
            yield self._note("double-hour", hour=hour_label(person.double_hour))
        elif not person.time and Position.HOUR in self.party.tradition.positions:
            yield self._note("unknown-hour", "no-hour")

    def _of_the_date(self) -> Iterator[Note]:
        person = self.member.person
        for remark in person.remarks:
            yield self._note("answer-cleared" if remark.startswith("cleared") else remark, remark)
        if twin := person.date.twin:
            text = "twice-leap" if person.date.leap else "twice-plain"
            to = replace(person, date=twin, moment=None, fold=None)
            note = self._note("leap-month", text, to, month=terms().lunar_month(twin.month, False))
            yield replace(note, action=say(f"birth.note.{text}.label"))
        if self.member.birth.date.month <= 2:
            yield from self._animal()

    def _of_the_place(self) -> Iterator[Note]:
        person, town = self.member.person, self.member.person.town
        if not town:
            return
        if person.address:
            label = town.label(terms().language)
            yield self._note("address-shortened", town=label, unread=person.address.unread)
        if person.guess and person.guess.rival:
            yield self._namesake(town, person.guess.rival)
        if person.zone and not person.zone_offered:
            to = replace(person, zone=None, fold=None)
            note = self._note("zone-override", to=to, zone=person.zone)
            yield replace(note, action=say("birth.note.towns-own.label"))
        if person.longitude_deg is not None:
            to, typed = replace(person, longitude_deg=None), formats.longitude(person.longitude_deg)
            note = self._note("longitude-override", to=to, longitude=typed)
            yield replace(note, action=say("birth.note.towns-own.label"))

    def _of_the_time(self) -> Iterator[Note]:
        member, person, timing = self.member, self.member.person, self.member.chart.timing
        facts = member.birth, member.chart, self.party.day_boundary, self.party.tradition.positions
        if not person.clock_time:
            hours = person.double_hour.hours if person.double_hour else range(24)
            yield from map(self._across_a_term, across_a_term(hours, *facts))
            return
        if timing.clock is not Clock.WALL and summer_time(member.birth):
            yield self._note("summer-time", offset=formats.utc_offset(timing.offset))
        if doubt := doubted_clock(member):
            used, other = formats.utc_offset(timing.offset), doubt.other.zone
            yield self._note(doubt.code, to=doubt.other, offset=used, other_offset=other)
        yield from map(self._near_boundary, neighbours(*facts))

    def _note(self, code: str, text: str = "", to: Person | None = None, **values: object) -> Note:
        message = say(f"birth.note.{text or code}", person=self.name, **values)
        key = self.member.key
        return Note(code, key, message, link_here(self.party.with_person(key, to)) if to else None)

    def _near_boundary(self, neighbour: Neighbour) -> Note:
        other = neighbour.birth
        to = self.member.person.moved_to(other) if FIRST_DAY <= other.date <= LAST_DAY else None
        time, pillars = formats.clock_time(other.wall), pillars_named(neighbour.pillars)
        return self._note(
            "near-boundary", "", to, minutes=DOUBT_MINUTES, time=time, pillars=pillars
        )

    def _across_a_term(self, neighbour: Neighbour) -> Note:
        """Its link picks the other side, and the time stays as unknown as it was."""
        member, t = self.member, terms()
        term, instant = term_of_month(member.birth.date)
        side = "before" if member.chart.timing.utc < instant else "after"
        time = formats.clock_time(at_instant(member.birth, instant).wall.replace(second=0))
        if member.place_assumed:
            time = t.aside(time, f"UTC{formats.utc_offset(member.chart.timing.offset)}")
        to, pillars = member.person.moved_to(neighbour.birth), pillars_named(neighbour.pillars)
        values = {"term": t.named(term), "time": time, "pillars": pillars}
        note = self._note("near-boundary", f"term-{side}", to, **values)
        return replace(note, action=say(f"birth.note.term-{side}.label"))

    def _namesake(self, town: Town, rival: Town) -> Note:
        language, moved = terms().language, self.member.person.born_in(rival)
        note = self._note("namesake", to=moved, town=town.label(language))
        return replace(note, action=say("birth.note.namesake.label", town=rival.label(language)))

    def _animal(self) -> Iterator[Note]:
        day = self.member.birth.date
        year = lunar_year(self._family_calendar(), day)
        lunar = year_pillar(year).branch
        if lunar is not (own := self.member.chart.year.branch):
            text, animals = "animal-late" if year < day.year else "animal-early", terms().animals
            yield self._note("lunar-animal", text, animal=animals[own], lunar_animal=animals[lunar])

    def _family_calendar(self) -> Calendar:
        """The one by which this person's family most likely kept New Year."""
        person, day = self.member.person, self.member.birth.date
        if person.date.calendar is not Calendar.GREGORIAN:
            return person.date.kept
        if person.town and person.town.country == "VN":
            return vietnams_calendar(person.town, day)
        calendar = Calendar(readers().calendar)
        if calendar is Calendar.CHINESE_LUNAR and self.party.tradition is SAJU:
            calendar = Calendar.KOREAN_LUNAR
        has_ended = calendar is Calendar.KOREAN_LUNAR and day.year > LAST_KOREAN_DATE[0]
        return Calendar.CHINESE_LUNAR if has_ended else calendar
