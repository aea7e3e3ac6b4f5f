"""One date, in one field."""

import datetime as dt
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial

from django import forms
from django.core.exceptions import ValidationError

from calculators.births.forms.dates import check_date
from calculators.births.forms.party import BaziForm
from calculators.births.forms.whole_dates import (
    Pasted,
    WholeDate,
    date_and_time,
    parse_year_or_date,
)
from calculators.births.query import custom_query
from calculators.engines.calendars import Calendar, to_gregorian
from calculators.engines.customs import Custom
from calculators.features.almanac.words import with_weekday
from calculators.forms.base import QueryForm
from calculators.forms.fields import TextField, later
from calculators.forms.problems import Choice, Question
from calculators.pages.customs import home_calendar, in_force
from calculators.pages.present import today
from calculators.text.lookup import worded

_LIKELY_YEARS = 30  # Of the dates that 21/11/27 could be, nobody means the one in 1927.


def date_field(parameter: str, label: str) -> TextField:
    return TextField(partial(_parse_date, parameter), label=later(label))


def _parse_date(parameter: str, text: str) -> dt.date:
    text, _time = date_and_time(text) or (text, None)  # A booking comes with its hour.
    pasted = _pasted(text)
    if pasted and pasted.sure:
        return _gregorian(pasted.readings[0])
    if pasted:
        code, message = "ambiguous-date", worded("form.date.ambiguous.label")
        dates = list(_real_dates(pasted))
        dates = [one for one in dates if abs(one.year - _today().year) < _LIKELY_YEARS] or dates
    else:
        code, message = "no-year", worded("almanac.form.no-year.label")
        dates = _coming_dates(text)
    if not dates:
        raise ValidationError(_not_a_date(text), "invalid")
    choices = [Choice(with_weekday(one), {parameter: str(one)}) for one in dates]
    raise Question(message, code, choices)


def _not_a_date(text: str) -> str:
    cause = "only-year" if text.isdecimal() and len(text) == len("2027") else "not-a-date"
    return worded(f"almanac.form.{cause}.label", example=example_date())


def example_date() -> str:
    return f"{_today().year + 1}-05-20"


def _today() -> dt.date:
    return today(in_force(None))


def _pasted(text: str) -> Pasted | None:
    with suppress(ValidationError):  # Its messages are about a birth.
        found = parse_year_or_date(text)
        return found.in_either_calendar if isinstance(found, Pasted) else None
    return None


def _gregorian(whole: WholeDate) -> dt.date:
    """A lunar date is of the calendar that its words name, or that this page's readers keep."""
    month, day = whole.month, whole.day
    named = month.calendar or day.calendar
    lunar = Calendar(named) if named else home_calendar(in_force(None))
    calendar = lunar if month.lunar or day.lunar else Calendar.GREGORIAN
    try:
        whole.check_era(calendar, {})
        check_date(calendar, whole.year, month.number, day.number, month.leap, {})
    except ValidationError as faults:  # Laid at one of three fields, and here there is but one.
        ((fault,),) = faults.error_dict.values()
        raise ValidationError(fault.message, fault.code) from None
    return to_gregorian(calendar, whole.year, month.number, day.number, month.leap)


def _real_dates(pasted: Pasted | None) -> Iterator[dt.date]:
    for whole in pasted.readings if pasted else ():
        with suppress(ValidationError):
            yield _gregorian(whole)


def _coming_dates(text: str) -> list[dt.date]:
    """What a month and a day may mean: a venue seldom says the year."""
    years = range(_today().year, _today().year + 3)
    tried = (whole for year in years for whole in (f"{text} {year}", f"{year}年{text}"))
    dates = {one for whole in tried for one in _real_dates(_pasted(whole))}
    return sorted(one for one in dates if 0 <= (one - _today()).days < 2 * 365)


class CustomForm(QueryForm):
    custom = BaziForm.base_fields["custom"]

    def __init__(self, data: Mapping[str, str] | None = None) -> None:
        super().__init__(data or {})  # With nothing asked, it still has an answer.

    @property
    def value(self) -> object:
        return self.cleaned_data["custom"]

    def query(self) -> dict[str, str]:
        return custom_query(self.cleaned_data["custom"])


class PassedOnForm(QueryForm):
    """For a redirect. The page that it leads to judges the custom."""

    custom = forms.CharField(required=False)

    @property
    def value(self) -> dict[str, str]:
        return {name: text for name, text in self.cleaned_data.items() if text}


class DateForm(CustomForm):
    date = date_field("date", "almanac.form.date.label")

    @property
    def value(self) -> tuple[Custom | None, dt.date]:
        chosen = self.cleaned_data["custom"]
        return chosen, self.cleaned_data["date"] or today(in_force(chosen))

    def query(self) -> dict[str, str]:
        date = self.cleaned_data["date"]
        return ({"date": str(date)} if date else {}) | super().query()
