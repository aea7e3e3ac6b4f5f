"""A whole date, pasted into the year field."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from django import forms
from django.core.exceptions import ValidationError

from calculators.births.forms import eras
from calculators.births.forms.dates import (
    Part,
    check_not_lunar,
    parse_day,
    parse_month,
    parse_year,
    year_and_era,
    years_meant,
)
from calculators.births.forms.times import parse_time
from calculators.engines.calendars import FIRST_DAY, LAST_DAY, AnyCalendar, Calendar
from calculators.forms.fields import FIELD_LIMIT, excuse_missing, tidy
from calculators.forms.problems import Choice, fault
from calculators.forms.query import Query
from calculators.languages.typed import meaning_within, pattern
from calculators.text.lookup import worded
from calculators.text.terms import terms

_LUNAR, _SOLAR = pattern(r"\(?{date.lunar}\)?"), pattern(r"\(?{date.solar}\)?")
_WEEKDAY = pattern(
    r"^{date.weekday-before}\b[.,]? | ?\(?{date.weekday-after}\)?$| ?\({date.weekday-letter}\)$"
)
_BORN = pattern("^{date.born-before} | ?{date.born}$")
# Where a date and a time can meet.
_SEAM = pattern(r",? (?:{date.at} )?|(?<=\d)T(?=\d)|{date.end}")
_LONGEST_YEAR = len("01988")
_TIME_WORDS = 8  # At most. "Vào khoảng 2 giờ 30 phút chiều" has seven.
_LONGEST_TIME = 40  # Characters.
_GAP = r" ?[-–−ー/.,。·・ ] ?"
_WORD, _DAY = r"(?P<month>[a-z]{3,9})\.?", r"(?P<day>\d\d?){day.ordinal}?"
_FULL_YEAR = r"(?P<year>(?:{eras}|{year.before}) ?(?:\d{1,4}|{year.first})|\d{4})"
_MONTH, _OF = r"(?P<month>{month.leap}?\d\d?|[a-z]{3,9})", "(?: {date.of})?"
_YEAR_UNIT = pattern("{year.unit}")
_DAY_FIRST = [  # Its words say so: 12 tháng 6, ngày 12/6.
    r"(?P<day>.+?),? (?P<month>(?:{month.leap} )?{month.before}.+?)",
    rf"(?P<day>(?:{{day.before}}|{{day.often-lunar}})\D*\d\d?){_GAP}"
    r"(?P<month>\d\d?(?: ?\(?{month.leap-after}\)?)?)",
]
_THEN_YEAR = rf"{_GAP}(?:{{year.before}} ?)?"
_PLAIN = [
    pattern(r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)"),
    pattern(rf"{_FULL_YEAR}{_GAP}{_MONTH}{_GAP}{_DAY}\.?"),
    pattern(r"(?P<year>{eras}\d\d)(?P<month>\d\d)(?P<day>\d\d)"),
    pattern(r"(?P<year>.+{year.unit}(?:\)| ?\(.+\))?) ?(?P<month>.+?{month.unit}) ?(?P<day>.+)"),
    *(pattern(rf"{start}{_THEN_YEAR}(?P<year>\d{{4}})\.?") for start in _DAY_FIRST),
    pattern(rf"{_DAY}{_OF}(?:{_GAP})?{_WORD}(?:{_GAP})?(?P<year>\d{{4}})"),
    pattern(rf"{_WORD}(?:{_GAP})?{_DAY}{_GAP}(?P<year>\d{{4}})"),
]
_NUMBERS = [
    pattern(rf"(\d{{1,3}}){_GAP}(\d\d?){_GAP}(\d{{4}}|\d\d?)\.?"),
    pattern(r"(\d\d)(\d\d)(\d{4}|\d\d)"),
    pattern(r"(\d{1,3}) ?{year.unit} ?(\d\d?) ?{month.unit} ?(\d\d?) ?{day.unit}?"),
    pattern(r"([01]\d\d)(\d\d)(\d\d)"),  # As Taiwan's papers have it: 0771102.
]
_SHORT_YEAR = [
    *(pattern(rf"{start}{_THEN_YEAR}(?P<year>\d\d)") for start in _DAY_FIRST),
    pattern(rf"{_DAY}(?:{_GAP})?{_WORD}(?:{_GAP})?['’]?(?P<year>\d\d)"),
    pattern(rf"{_WORD}(?:{_GAP})?{_DAY}{_GAP}['’]?(?P<year>\d\d)"),
]


@dataclass(frozen=True)
class WholeDate:
    year: int
    month: Part
    day: Part
    era: str = ""  # That the year was given in, or is guessed to be of.

    @property
    def fields(self) -> dict[str, str]:
        month = "閏" * self.month.leap + str(self.month.number)  # As addresses spell it.
        return {"year": str(self.year), "month": month, "day": str(self.day.number)}

    @property
    def choice(self) -> Choice:
        year, month, day = self.year, self.month.number, self.day.number
        label = f"{year}-{month:02}-{day:02}"
        with suppress(ValueError, OverflowError):  # Such as the 30th of a lunar second month.
            label = terms().date(date(year, month, day))
        if self.era:
            label = f"{label} · {eras.counted(self.era, year)}"
        return Choice(label, self.fields)

    def check_era(self, calendar: AnyCalendar, answer: Query) -> None:
        """A reign's days are Gregorian, so of a lunar date only the year is checked."""
        when = (self.year, self.month.number, self.day.number)
        try:
            eras.check_reign(self.era, when if calendar is Calendar.GREGORIAN else when[:1], answer)
        except ValidationError as error:
            raise ValidationError({"year": error}) from None


@dataclass(frozen=True)
class Pasted:
    readings: tuple[WholeDate, ...]
    sure: bool
    solar: bool  # It says so.

    def settle(self, calendar: Calendar, month: Part | None, day: Part | None) -> WholeDate:
        """The date meant, given what the other fields hold. The calendar is asked about first,
        since the answer to another question replaces the words that name it."""
        if calendar is Calendar.GREGORIAN:
            first = self.readings[0]
            check_not_lunar(first.month, first.day, self._in_numbers)
        if self.solar and calendar is not Calendar.GREGORIAN:
            message = worded("form.date.written-gregorian.label")
            label = terms().choices[Calendar.GREGORIAN]
            choices = [Choice(label, {"calendar": Calendar.GREGORIAN, "leap": ""})]
            raise fault("calendar", message, "needs-gregorian-calendar", choices)
        choices = [reading.choice for reading in self.readings]
        if not self.sure:
            message = worded("form.date.ambiguous.label")
            raise fault("year", message, "ambiguous-date", choices)
        (only,) = self.readings
        typed = ((month, only.month), (day, only.day))
        if any(part and part.number != own.number for part, own in typed):
            message = worded("form.date.two-dates.label")
            raise fault("year", message, "two-dates", choices)
        only.check_era(calendar, only.fields)
        return only

    @property
    def _in_numbers(self) -> dict[str, str]:
        """A year whose century is in doubt stays short, to be asked about next."""
        first = self.readings[0]
        return first.fields if self.sure else first.fields | {"year": f"{first.year % 100:02}"}

    @property
    def in_either_calendar(self) -> "Pasted":
        """For a field with no calendar beside it, where a day that is often lunar is a question."""
        doubtful = [one for one in self.readings if one.day.often_lunar and not one.month.lunar]
        lunar = [replace(one, day=replace(one.day, lunar=True)) for one in doubtful]
        return replace(self, readings=(*lunar, *self.readings), sure=self.sure and not lunar)


def parse_year_or_date(text: str) -> int | Pasted:
    if len(text) > 4 and (pasted := _pasted(text.lower())):
        return pasted
    if len(re.findall(r"\d+", re.sub(r"\(.*?\)", "", text))) > 1:
        raise ValidationError(_year_or_date(), "invalid")
    return parse_year(text)


def date_and_time(typed: str) -> tuple[str, str] | None:
    """1988年11月2日巳时, or 14h30 ngày 12/6/1995, as its date and its time."""
    if not _LONGEST_YEAR < len(typed) <= FIELD_LIMIT or _pasted((text := tidy(typed)).lower()):
        return None
    halves = [(text[: s.start()].strip(), text[s.end() :].strip()) for s in _SEAM.finditer(text)]
    for day, time in [*halves[-_TIME_WORDS:], *(pair[::-1] for pair in halves[:_TIME_WORDS])]:
        if 0 < len(time) <= _LONGEST_TIME and _names_a_time(time) and _pasted(day.lower()):
            return day, time
    return None


def _names_a_time(text: str) -> bool:
    """Not a bare number, nor the 00:00:00 that a spreadsheet adds to a date that has no time."""
    try:
        parse_time(text)
    except ValidationError as error:
        return error.code != "invalid"
    return not text.isdecimal() and text != "00:00:00"


def _year_or_date() -> str:
    return worded("form.date.year-or-date.label")


def unpack_date(form: forms.Form) -> dict[str, str]:
    """While a form is cleaned: share out a whole date in its year among the three fields, and
    give their texts."""
    given = form.cleaned_data
    pasted = given.get("year")
    if isinstance(pasted, int) and pasted > 9999 and form.has_error("month", "required"):
        excuse_missing(form, "month", "day")
        raise fault("year", _year_or_date(), "invalid")
    typed = form.data.get(form.add_prefix("year"), "").strip()
    meant_as_one = not pasted and len(typed) > _LONGEST_YEAR
    if isinstance(pasted, Pasted) or meant_as_one:
        excuse_missing(form, "month", "day")
    if isinstance(pasted, Pasted) and given.keys() >= {"calendar", "month", "day"}:
        whole = pasted.settle(given["calendar"], given["month"], given["day"])
        given.update(year=whole.year, month=whole.month, day=whole.day)
        return whole.fields
    if isinstance(pasted, int) and all(map(given.get, ("calendar", "month", "day"))):
        _year, era = year_and_era(tidy(typed))
        whole = WholeDate(pasted, given["month"], given["day"], era)
        whole.check_era(given["calendar"], {"year": str(pasted)})
    return {}


def _pasted(text: str) -> Pasted | None:
    calendar = meaning_within(text, "calendars")
    text, lunar = _LUNAR.subn("", text)
    text, solar = _SOLAR.subn("", text)
    text = _WEEKDAY.sub("", _BORN.sub("", " ".join(text.split()).strip(",: ")))
    readings, sure = _plainly(text), True
    if not readings and (found := next(filter(None, (n.fullmatch(text) for n in _NUMBERS)), None)):
        readings = _distinct(_guesses(found))
        sure = len(readings) == 1 and len(found[3]) == 4  # As 25/11/1988 is.
    if not readings:
        readings, sure = _in_either_century(text), False
    if lunar:
        readings = [
            replace(one, month=replace(one.month, lunar=True, calendar=calendar))
            for one in readings
        ]
    if solar:
        readings = [replace(one, day=replace(one.day, often_lunar=False)) for one in readings]
    return Pasted(tuple(readings), sure, bool(solar)) if readings else None


def _plainly(text: str) -> list[WholeDate]:
    for found in filter(None, (shape.fullmatch(text) for shape in _PLAIN)):
        with suppress(ValidationError):
            year, era = year_and_era(found["year"])
            whole = WholeDate(year, parse_month(found["month"]), parse_day(found["day"]), era)
            if _in_range(year) or not text.isdecimal():  # 02111988 is not the year 211.
                return [whole]
    return []


def _in_either_century(text: str) -> list[WholeDate]:
    """2-Nov-88."""
    for found in filter(None, (shape.fullmatch(text) for shape in _SHORT_YEAR)):
        with suppress(ValidationError):
            month, day = parse_month(found["month"]), parse_day(found["day"])
            return [WholeDate(century + int(found["year"]), month, day) for century in (1900, 2000)]
    return []


def _guesses(found: re.Match[str]) -> Iterator[WholeDate]:
    one, two, three = map(int, found.groups())
    orders = [(three, two, one), (three, one, two)]
    if len(found[3]) == 4:
        dates = [(year, month, day, "") for year, month, day in orders]
    else:
        dates = [(year, two, three, era) for year, era in years_meant(one)]
        if len(found[1]) < 3 and not _YEAR_UNIT.search(found[0]):
            dates += [(c + y, month, day, "") for y, month, day in orders for c in (1900, 2000)]
    for year, month, day, era in dates:
        real = 1 <= month <= 12 and 1 <= day <= 31 and eras.had(era, (year, month, day))
        if real and _in_range(year):
            yield WholeDate(year, Part(month), Part(day), era)


def _distinct(readings: Iterator[WholeDate]) -> list[WholeDate]:
    """民國12 and 大正12 are one year."""
    dates: dict[WholeDate, WholeDate] = {}
    for one in readings:
        dates.setdefault(replace(one, era=""), one)
    return list(dates.values())


def _in_range(year: int) -> bool:
    return FIRST_DAY.year - 1 <= year <= LAST_DAY.year  # Lunar 1899 runs into 1900.
