"""The form for two adults' years of birth, or their dates."""

from collections.abc import Iterator

from django import forms

from calculators.births.forms import dates
from calculators.births.forms.person_fields import FIELDS
from calculators.births.forms.whole_dates import unpack_date
from calculators.births.party import ADULT_AGE, KEYS, under_age
from calculators.births.person import GivenDate
from calculators.engines.calendars import (
    FIRST_DAY,
    LAST_DAY,
    SOUTH_FOLLOWED,
    Calendar,
    lunar_year,
)
from calculators.engines.luck import Sex
from calculators.features.xem_tuoi.asked import Couple, Partner, last_day, tet
from calculators.forms.base import QueryForm
from calculators.forms.fields import OptionField, TextField, later
from calculators.forms.problems import Choice, fault
from calculators.forms.query import Query
from calculators.pages.present import today
from calculators.text.lookup import worded

_DATE = ("year", "month", "day", "calendar", "leap")


class PartnerForm(QueryForm):
    calendars = sorted(
        Calendar, key=lambda one: one not in (Calendar.GREGORIAN, Calendar.VIETNAMESE_LUNAR)
    )

    year = FIELDS["year"]
    month = TextField(dates.parse_month, label=later("form.field.month.label"))
    day = TextField(dates.parse_day, label=later("form.field.day.label"))
    sex = OptionField(
        Sex, label=later("form.field.sex.label"), missing=later("xem-tuoi.form.no-sex.label")
    )
    name = FIELDS["name"]
    calendar = FIELDS["calendar"]
    leap = FIELDS["leap"]

    born: int | GivenDate  # Once the form is valid.

    @property
    def value(self) -> Partner:
        return Partner(self.born, self.cleaned_data["sex"], self.cleaned_data["name"] or "")

    def clean(self) -> None:
        pasted = unpack_date(self)
        if any(name in self.errors for name in _DATE):
            return
        year, month, day, calendar, leap = (self.cleaned_data[name] for name in _DATE)
        if not (month or day):
            self.born = _adults_year(year)
            return
        if not (month and day):
            missing = "day" if month else "month"
            raise fault(missing, worded("xem-tuoi.form.half-date.label"), "required")
        leap = bool(leap or month.leap)
        if GivenDate(year, month.number, day.number, calendar, leap).divided:
            self.born = year  # North and South differ on its day, and not on its year.
        else:
            self.born = _adults_date(dates.read_date(calendar, year, month, day, leap, pasted))


class CoupleForm(QueryForm):
    def __init__(self, data: Query | None = None) -> None:
        super().__init__(data)
        self.people = [PartnerForm(data, prefix=key) for key in KEYS[:2]]
        for person, place in zip(self.people, ("first", "second"), strict=True):
            person.heading = worded(f"form.field.{place}-person.label")

    def __iter__(self) -> Iterator[forms.BoundField]:
        for person in self.people:
            yield from person

    def is_valid(self) -> bool:
        return all(person.is_valid() for person in self.people)

    @property
    def value(self) -> Couple:
        return Couple(*(person.value for person in self.people))

    def query(self) -> dict[str, str]:
        return self.value.query


def _adults_year(year: int) -> int:
    """Everyone who was born in it must be of age."""
    if not FIRST_DAY.year <= year <= LAST_DAY.year:
        first, last = FIRST_DAY.year, today().year - ADULT_AGE
        message = worded("form.date.year-range.label", first=first, last=last)
        raise fault("year", message, "out-of-range")
    if under_age(tet(year)):
        raise _child()
    if under_age(last_day(year)):
        message = worded("xem-tuoi.form.maybe-child.label", year=year, age=ADULT_AGE)
        raise fault("year", message, "needs-date")
    return year


def _adults_date(date: GivenDate) -> GivenDate:
    day = date.gregorian
    if under_age(day):
        raise _child()
    north = lunar_year(Calendar.VIETNAMESE_LUNAR, day)
    south = lunar_year(Calendar.CHINESE_LUNAR, day)
    if north != south and day < SOUTH_FOLLOWED:
        choices = [_side("north", north), _side("south", south)]
        raise fault("year", worded("divided.side.label"), "needs-side", choices)
    return date


def _side(side: str, year: int) -> Choice:
    return Choice(worded(f"divided.{side}.label"), dict.fromkeys(_DATE, "") | {"year": str(year)})


def _child() -> forms.ValidationError:
    return fault("year", worded("xem-tuoi.form.child.label", age=ADULT_AGE), "child")
