"""One person's fields, and how they are read together as a birth."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django.core.exceptions import ValidationError

from calculators.engines.calendars import Calendar
from calculators.engines.clocks import Birth, Clock, offsets_at
from calculators.forms import dates
from calculators.forms.base import Offer, TypedField, choice_field, fault, not_one_of
from calculators.forms.couple import Person, Tradition
from calculators.forms.locations import Location, locate, parse_longitude, parse_zone
from calculators.forms.times import parse_time
from calculators.language.formats import clock_time, utc_offset
from calculators.language.labels import _
from calculators.language.terms import terms
from calculators.places.search import find


def _parse_fold(text: str) -> int:
    if text not in ("0", "1"):
        raise not_one_of("0", "1")
    return int(text)


PERSON_FIELDS = {
    "year": TypedField(dates.parse_year, lambda: _("Enter the year of birth.")),
    "month": TypedField(dates.parse_month, lambda: _("Enter the month of birth.")),
    "day": TypedField(dates.parse_day, lambda: _("Enter the day of birth.")),
    "time": TypedField(parse_time),
    "fold": TypedField(_parse_fold),
    "place": TypedField(find),
    "calendar": choice_field(Calendar),
    "leap": TypedField(dates.parse_leap),
    "zone": TypedField(parse_zone),
    "longitude": TypedField(parse_longitude),
}


class PersonReader:
    """Takes the fields that parsed on their own, and collects what is wrong between them."""

    def __init__(self, values: Mapping[str, Any], tradition: Tradition, clock: Clock | None):
        self.values, self.tradition, self.clock = values, tradition, clock
        self.errors: dict[str, list[ValidationError]] = {}
        self.offers: dict[str, list[Offer]] = {}

    def read(self, who: str) -> Person | None:
        """Date and place are checked apart, so that one submission reports the faults of both."""
        day = location = None
        try:
            if self.values.keys() >= {"calendar", "year", "month", "day", "leap"}:
                day = self._date()
        except ValidationError as error:
            self.errors |= error.error_dict
        try:
            if self.values.keys() >= {"place", "zone", "longitude"}:
                location = self._location()
            if day and location and self.values.keys() >= {"time", "fold"}:
                birth = self._birth(day, location)
                assumed = location is self.tradition.assumed
                return Person(who, birth, location, assumed, self._standard_spelling(location))
        except ValidationError as error:
            self.errors |= error.error_dict
        return None

    @property
    def _leap(self) -> bool:
        return bool(self.values["leap"] or self.values["month"].leap)

    def _date(self) -> date:
        calendar = self.values["calendar"] or Calendar.GREGORIAN
        year, month, day = self.values["year"], self.values["month"], self.values["day"]
        return dates.read_date(calendar, year, month, day, self._leap)

    def _location(self) -> Location:
        found, longitude_deg = self.values["place"], self.values["longitude"]
        if found and not found.town:
            language = terms().language
            self.offers["place"] = [Offer(t.full_name, t.label(language)) for t in found.choices]
            if found.known:
                message = _(
                    "This name could mean more than one place. Choose yours, or add its province."
                )
                raise fault("place", message, "ambiguous-place")
            message = _("We don’t know this town. Check the spelling, or try a larger town nearby.")
            raise fault("place", message, "unknown-place")
        location = locate(found and found.town, self.values["zone"], longitude_deg)
        if not location and longitude_deg is not None:
            message = _("A longitude needs a time zone too. Add the zone, or give the town.")
            raise fault("longitude", message, "longitude-alone")
        location = location or self.tradition.assumed
        if location.longitude_deg is None and self.clock not in (None, Clock.WALL):
            message = _("Solar time needs the birthplace. Give the town, or use the wall clock.")
            raise fault("place", message, "needs-place")
        return location

    def _birth(self, day: date, location: Location) -> Birth:
        time = self.values["time"] and self.values["time"].replace(fold=self.values["fold"] or 0)
        birth = Birth(day, time, location.tzinfo_in(day.year), location.longitude_deg)
        if time:
            self._check_clock_change(birth)
        return birth

    def _check_clock_change(self, birth: Birth) -> None:
        offsets, time = offsets_at(birth.zone, birth.wall), clock_time(birth.wall)
        if not offsets:
            message = _(
                "The clocks there went forward that day and skipped {time}. Check the time, or "
                "type the offset that was used as the time zone.",
                time=time,
            )
            raise fault("time", message, "skipped-time")
        if len(offsets) == 2:
            first, second = map(utc_offset, offsets)
            self.offers["fold"] = [
                Offer("0", _("The first, before the clocks went back (UTC{offset})", offset=first)),
                Offer("1", _("The second, after they went back (UTC{offset})", offset=second)),
            ]
            if self.values["fold"] is None:
                message = _("{time} came twice that night; which one?", time=time)
                raise fault("fold", message, "repeated-time")

    def _standard_spelling(self, location: Location) -> dict[str, str]:
        values = self.values
        spelled = {
            **values,
            "month": values["month"].number,
            "day": values["day"].number,
            "time": values["time"] and clock_time(values["time"]),
            "fold": values["fold"] if "fold" in self.offers else None,
            "place": location.town and location.town.full_name,
            "calendar": None if values["calendar"] is Calendar.GREGORIAN else values["calendar"],
            "leap": "on" if self._leap else None,
        }
        return {name: str(value) for name, value in spelled.items() if value is not None}
