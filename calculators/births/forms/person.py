"""How one person's fields are read together."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError

from calculators.births.answers import NEVER_TYPED, filled_in, outdated, record
from calculators.births.forms import birthplace, dates, vietnam
from calculators.births.forms.person_fields import FIELDS
from calculators.births.forms.pillars import births_with, match_choices
from calculators.births.forms.whole_dates import date_and_time, unpack_date
from calculators.births.locations import Location, in_south_vietnam, locate
from calculators.births.party import Party
from calculators.births.person import Address, GivenDate, Person
from calculators.births.placeless import needs_place
from calculators.births.traditions import Tradition
from calculators.engines.calendars import Calendar
from calculators.engines.charts import DayBoundary
from calculators.engines.clocks import NOON, Clock
from calculators.engines.double_hours import DoubleHour
from calculators.engines.pillar_search import Match, has_pillars
from calculators.forms.base import QueryForm
from calculators.forms.fields import excuse_missing, tidy
from calculators.forms.problems import Choice, fault
from calculators.forms.query import Query
from calculators.text.active import readers
from calculators.text.double_hours import hour_label
from calculators.text.formats import clock_time
from calculators.text.lookup import worded

_DATE = ("year", "month", "day")
_WHEN = (*_DATE, "calendar", "leap", "time", "hour", "moment", "fold", "pillars", "for")
_WHERE = ("place", "zone", "longitude")


class PersonForm(QueryForm):
    person: Person  # Once the form is valid.

    def __init__(
        self, data: Query | None, key: str, heading: str, tradition: Tradition, *, alone: bool
    ) -> None:
        super().__init__(data, prefix=key)
        self.fields |= FIELDS
        self.key, self.heading, self.tradition, self.alone = key, heading, tradition, alone
        # The party sets these two.
        self.clock: Clock | None = None
        self.day_boundary = DayBoundary.ZI_HOUR
        self.folds: list[Choice] = []  # The two readings of a repeated time.
        self.amendments = _amendments(self._own(self.data))
        if self.amendments:
            self.data = {**self.data, **self._prefixed(self.amendments)}

    @property
    def double_hours(self) -> dict[str, str]:
        return {"": "—"} | {hour: hour_label(hour) for hour in DoubleHour}

    @property
    def calendars(self) -> list[Calendar]:
        """Gregorian, then the lunar calendar that the page's readers keep, if they have a home."""
        own = readers().calendar if readers().homes else None
        first = (Calendar.GREGORIAN, own)
        return sorted(self.tradition.calendars, key=lambda calendar: calendar not in first)

    @property
    def remarks(self) -> tuple[str, ...]:
        """The keys of the notes that own up to what was cleared."""
        return ("cleared-zone",) if "zone" in self.amendments else ()

    def shown(self, query: Query) -> dict[str, str]:
        """What the fields hold, with a record of what we filled in."""
        fields = self._own(query)
        fields |= _amendments(fields)
        ours = filled_in(fields) | {name: fields[name] for name in NEVER_TYPED if fields.get(name)}
        return self._prefixed(fields | {"for": record(fields, ours)})

    def clean(self) -> None:
        """Date and place are checked apart, so that one submission reports the faults of both."""
        given = self.cleaned_data
        if given.get("pillars", True):  # Typed, whether or not they could be read.
            excuse_missing(self, *_DATE)
        pasted = self._attempt(lambda: unpack_date(self))
        self._attempt(self._choose_time, "time", "hour")
        if given.get("place"):
            self._attempt(lambda: birthplace.check_town(given["place"]))
        if self._has_date():
            self._attempt(lambda: self._check_date(pasted or {}), "calendar", "leap")
        if location := self._attempt(self._location, *_WHERE):
            self._attempt(lambda: self._settle(location), *_WHEN)

    def _attempt(self, step: Callable[[], Any], *needs: str) -> Any:
        """A field with an error has no cleaned value, so the steps that need it are left out."""
        try:
            return step() if all(name in self.cleaned_data for name in needs) else None
        except ValidationError as error:
            self.add_error(None, error)
            return None

    def _choose_time(self) -> None:
        time, hour = self.cleaned_data["time"], self.cleaned_data["hour"]
        if time and hour and time != hour:
            label = hour_label(time) if isinstance(time, DoubleHour) else clock_time(time)
            choices = [Choice(label, {"hour": ""}), Choice(hour_label(hour), {"time": ""})]
            message = worded("form.time.two-times.label")
            raise fault("time", message, "two-times", choices)

    def _check_date(self, pasted: Query) -> None:
        given, date = self.cleaned_data, self._date()
        if date.divided and "place" not in given:
            return  # Its fault is told already.
        if date.divided and not given["place"]:
            raise vietnam.town_question()
        dates.read_date(date.kept, date.year, given["month"], given["day"], date.leap, pasted)

    def _date(self) -> GivenDate:
        given = self.cleaned_data
        leap, found = bool(given.get("leap") or given["month"].leap), given.get("place")
        numbers = given["year"], given["month"].number, given["day"].number
        date = GivenDate(*numbers, given["calendar"], leap)
        return replace(date, southern=date.divided and in_south_vietnam(found and found.town))

    def _location(self) -> Location:
        given = self.cleaned_data
        location = locate(given["place"] and given["place"].town, given["zone"], given["longitude"])
        uncorrected = given.get("hour") or isinstance(given.get("time"), DoubleHour)
        by_pillars = len(given.get("pillars") or ()) == 4 and not given.get("time")
        clock = None if uncorrected or by_pillars else self.clock
        birthplace.check_longitude(location, given["longitude"], clock)
        return location or self.tradition.assumed

    def _draft(self, date: GivenDate | None = None) -> Person:
        """The person as typed, before the date and the clocks are checked."""
        given = self.cleaned_data
        found, time, moment = given.get("place"), given.get("time"), given.get("moment")
        time = time or given.get("hour")
        within = isinstance(time, DoubleHour) and moment and moment.hour in time.hours
        unread = found and found.unread
        return Person(
            date or self._date(),
            time,
            fold=given.get("fold"),
            town=found and found.town,
            zone=given.get("zone"),
            longitude_deg=given.get("longitude"),
            name=given.get("name") or "",
            sex=given.get("sex"),
            moment=moment if within or not time else None,
            address=Address(self._typed("place"), unread) if unread else None,
            zone_offered="zone" in filled_in(self._own(self.data)),
            remarks=self.remarks,
            guess=found and found.guess,
        )

    def _settle(self, location: Location) -> None:
        pillars = self.cleaned_data["pillars"]
        person = self._by_pillars(location) if pillars else self._draft()
        if needs_place(person, self.tradition, self.clock):
            untimed = replace(person, time=None)
            timed = person.clock_time and not needs_place(untimed, self.tradition, self.clock)
            raise birthplace.question(self._own(self.data), offer_no_time=bool(timed))
        if person.clock_time:
            self.folds = birthplace.folds(person.birth(location))
        if self.folds and person.fold is None:
            time = clock_time(person.birth(location).wall)
            message = worded("form.time.repeated.label", time=time)
            raise fault("fold", message, "repeated-time", self.folds)
        self.person = person if self.folds or person.fold is None else replace(person, fold=None)

    def _by_pillars(self, location: Location) -> Person:
        """A year chooses among the births that have them. Anything more must agree with them."""
        given = self.cleaned_data
        found = births_with(given["pillars"], location, self.day_boundary)
        matches = [self._pinned(match) for match in found]
        whole = self._has_date()
        year = self._draft().date.gregorian.year if whole else given["year"]
        chosen = [match for match in matches if year in (None, match.date.year)]
        if len(chosen) > 1:
            message = worded("form.pillars.ambiguous.label")
            raise fault("pillars", message, "ambiguous-pillars", match_choices(matches))
        for match in chosen:
            person = self._draft(None if whole else GivenDate.of(match.date))
            if not person.time:
                person = replace(person, time=match.hour)
            if person.time is match.hour:
                person = replace(person, moment=match.moment)
            elif needs_place(person, self.tradition, self.clock):
                person = person.on_clock(location.zone)
            party = Party(self.tradition, (person,), self.clock, self.day_boundary)
            parts = zip((given["month"], given["day"]), match.date.timetuple()[1:3], strict=True)
            agreed = whole or all(not part or part.number == own for part, own in parts)
            if agreed and has_pillars(party.charts[0], given["pillars"]):
                return replace(person, remarks=(*person.remarks, "from-pillars"))
        choices = match_choices(matches)
        if whole:
            choices.append(Choice(worded("form.pillars.keep-date.label"), {"pillars": ""}))
        message = worded("form.pillars.disagree.label")
        raise fault("pillars", message, "pillars-disagree", choices)

    def _pinned(self, match: Match) -> Match:
        """Pillars need no place, so neither may the link that spells them as a date."""
        person = replace(
            self._draft(GivenDate.of(match.date)), time=match.hour, moment=match.moment
        )
        if not needs_place(person, self.tradition, self.clock):
            return match
        return replace(match, moment=match.hour.middle if match.hour else NOON)

    def _has_date(self) -> bool:
        given = self.cleaned_data
        return isinstance(given.get("year"), int) and all(map(given.get, (*_DATE, "calendar")))

    def _typed(self, name: str) -> str:
        return tidy(self.data.get(self.add_prefix(name), ""))

    def _own(self, query: Query) -> dict[str, str]:
        """This person's parameters, without their prefix."""
        prefix = self.add_prefix("")
        return {n.removeprefix(prefix): text for n, text in query.items() if n.startswith(prefix)}

    def _prefixed(self, fields: Query) -> dict[str, str]:
        return {self.add_prefix(name): text for name, text in fields.items()}


def _amendments(fields: Query) -> dict[str, str]:
    """Clear what we filled in for another birth, and move a time that was pasted along with the
    date to its own field, if that is free."""
    stale = outdated(fields)
    changes = dict.fromkeys([*stale, "for"], "") if stale else {}
    free = not fields.get("time") and not fields.get("hour")
    if free and (parts := date_and_time(fields.get("year", ""))):
        changes["year"], changes["time"] = parts
    return changes
