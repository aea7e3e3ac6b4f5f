"""Reading the year, month and day as people type them."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from django.core.exceptions import ValidationError

from calculators.births.forms import eras
from calculators.births.person import GivenDate
from calculators.engines import calendars
from calculators.engines.calendars import (
    FIRST_DAY,
    LAST_DAY,
    LAST_KOREAN_DATE,
    AnyCalendar,
    Calendar,
)
from calculators.forms.numerals import ascii_digits, with_hundreds
from calculators.forms.problems import Choice, Question, fault
from calculators.forms.query import Query
from calculators.languages.typed import meaning, meaning_within, pattern
from calculators.text.lookup import worded
from calculators.text.terms import terms

_YEAR = pattern(
    r"(?:(?P<era>{eras})|{year.before})? ?['’]?(?P<number>\d+) ?(?:{year.unit}|{year.after}|\.)?"
)
_FIRST_YEAR = pattern("{year.first}")
_TWO_WAYS = pattern(r"([^()]+?) ?\(([^()]+)\) ?{year.unit}?")  # 1988(昭和63)年
_MONTH = pattern(
    r"(?P<leap>{month.leap})? ?(?:{month.before} ?(?=\d))?(?P<name>\d+|\D+?) ?{month.unit}?"
    r"(?P<leap_after> ?\(?{month.leap-after}\)?)?(?P<lunar> ?\(?{date.lunar}\)?)?"
)
_DAY = pattern(
    r"(?:{day.before} ?)?(?:{day.lunar}|(?P<often>{day.often-lunar}) ?)?"
    r"(?P<name>\d+|{days}|{lunar-days}) ?(?:{day.ordinal}|{day.unit}|\.)?"
    r"(?P<lunar> ?\(?{date.lunar}\)?)?"
)
_LUNAR_DAY = pattern("{day.lunar}|{tens}")


@dataclass(frozen=True)
class Part:
    """A month or a day, and what its spelling (閏四月, 初一) gives away about the calendar."""

    number: int
    lunar: bool = False
    leap: bool = False
    often_lunar: bool = False  # Gregorian days are spelled so too.
    calendar: str = ""  # The lunar one that its words belong to, if only one has them.


def parse_year(text: str) -> int:
    year, era = year_and_era(text)
    eras.check_reign(era, (year,), {"year": str(year)})
    return year


def year_and_era(text: str) -> tuple[int, str]:
    """The era is empty for a Gregorian year. Whether it lasted so long is not checked."""
    if both := _TWO_WAYS.fullmatch(text):
        (year, era), (again, other_era) = map(year_and_era, both.groups())
        if year != again:
            raise ValidationError(worded("form.date.short-year.label"), "invalid")
        return year, era or other_era
    found = _YEAR.fullmatch(with_hundreds(_FIRST_YEAR.sub("1", text)).lower())
    year = int(found["number"]) if found else 0
    if found and year and (era := meaning(found["era"] or "", "eras")):
        return eras.year_of(era, year), era
    if year < 100:
        message = worded("form.date.short-year.label")
        raise Question(message, "invalid", _years_meant(year) if found else ())
    return year, ""


def years_meant(number: int) -> list[tuple[int, str]]:
    """The years in range that a short number, or one of another era, could be, with their eras."""
    years = [(century + number, "") for century in (1900, 2000) if number < 100]
    years += [(year, era) for era, year in eras.years_numbered(number).items()]
    in_range = [(year, era) for year, era in years if FIRST_DAY.year <= year <= LAST_DAY.year]
    return sorted(in_range, key=lambda meant: eras.unlikeliness(*meant))


def _years_meant(number: int) -> list[Choice]:
    return [
        Choice(eras.year_label(era, year) if era else str(year), {"year": str(year)})
        for year, era in years_meant(number)
    ]


def parse_month(text: str) -> Part:
    text = ascii_digits(text).lower().removesuffix(".")
    if found := _MONTH.fullmatch(text):
        leap, name = bool(found["leap"] or found["leap_after"]), found["name"]
        lunar = leap or bool(found["lunar"] or meaning(name, "lunar-months"))
        number = meaning(name, "lunar-months", "months") or name
        if number.isdecimal() and 1 <= int(number) <= 12:
            return Part(int(number), lunar, leap, calendar=meaning_within(text, "calendars"))
    raise ValidationError(worded("form.date.bad-month.label"), "invalid")


def parse_day(text: str) -> Part:
    if found := _DAY.fullmatch(ascii_digits(text).lower()):
        name, calendar = found["name"], meaning_within(found[0], "calendars")
        number = int(meaning(name, "lunar-days", "days") or name)
        lunar = bool(_LUNAR_DAY.match(text) or found["lunar"] or meaning(name, "lunar-days"))
        if 1 <= number <= 31:
            return Part(number, lunar, often_lunar=bool(found["often"]), calendar=calendar)
    raise ValidationError(worded("form.date.bad-day.label"), "invalid")


def read_date(
    calendar: Calendar, year: int, month: Part, day: Part, leap: bool, pasted: Query
) -> GivenDate:
    """Raises a ValidationError that is keyed by the field at fault. `pasted` has the fields of a
    date that came whole in the year, so that a choice which changes one part keeps the others."""
    if calendar is Calendar.GREGORIAN:
        check_not_lunar(month, day, {"day": str(day.number)})
    if calendar is Calendar.GREGORIAN and leap:
        message = worded("form.date.leap-not-lunar.label")
        choices = [*_lunar_calendars(), Choice(terms().choices[calendar], {"leap": ""})]
        raise fault("leap", message, "needs-lunar-calendar", choices)
    check_date(calendar, year, month.number, day.number, leap, pasted)
    return GivenDate(year, month.number, day.number, calendar, leap)


def check_date(
    calendar: AnyCalendar, year: int, month: int, day: int, leap: bool, pasted: Query
) -> None:
    """That its calendar has it, and that we cover it."""
    choices: list[Choice] = []
    try:
        calendars.to_gregorian(calendar, year, month, day, leap)
        return
    except calendars.NoSuchDayError as error:
        field, code = "day", "no-such-day"
        message = _too_few_days(calendar, year, month, leap, error.days_in_month)
    except calendars.NoSuchLeapMonthError as error:
        field, code = "leap", "no-such-leap-month"
        message = _no_such_leap_month(year, error.leap_month)
        choices = [_month_choice(month, leap=False)]
        choices += [_month_choice(error.leap_month, leap=True)] if error.leap_month else []
    except calendars.KoreanRangeError:
        field, code = "year", "out-of-range"
        message = worded(
            "form.date.korean-range.label",
            date="-".join(map(str, LAST_KOREAN_DATE)),
        )
    except calendars.OutOfRangeError:
        field, code = "year", "out-of-range"
        first, last = terms().date(FIRST_DAY), terms().date(LAST_DAY)
        message = worded("form.date.out-of-range.label", first=first, last=last)
        choices = _years_meant(year)
    raise fault(field, message, code, [Choice(c.label, {**pasted, **c.set}) for c in choices])


def check_not_lunar(month: Part, day: Part, in_numbers: Query) -> None:
    """Of a date under the Gregorian calendar. `in_numbers` spells it without the doubtful word."""
    if month.lunar or day.lunar:
        message, gregorian = worded("form.date.written-lunar.label"), []
    elif day.often_lunar:
        message = worded("unclear.calendar.label")
        gregorian = [Choice(terms().choices[Calendar.GREGORIAN], in_numbers)]
    else:
        return
    choices = [*_lunar_calendars(month.calendar or day.calendar), *gregorian]
    raise fault("calendar", message, "needs-lunar-calendar", choices)


def _lunar_calendars(only: str = "") -> list[Choice]:
    lunar = [Calendar(only)] if only else [c for c in Calendar if c is not Calendar.GREGORIAN]
    return [Choice(terms().choices[calendar], {"calendar": calendar}) for calendar in lunar]


def _month_choice(number: int, leap: bool) -> Choice:
    label = worded("form.date.month.label", month=terms().lunar_month(number, leap))
    return Choice(label, {"month": str(number), "leap": "on" if leap else ""})


def _too_few_days(calendar: AnyCalendar, year: int, month: int, leap: bool, days: int) -> str:
    if calendar is Calendar.GREGORIAN:
        name = terms().month(date(year, month, 1))
    else:
        name = worded(
            "form.date.month-of-year.label", month=terms().lunar_month(month, leap), year=year
        )
    return worded("form.date.too-few-days.label", month=name, days=days)


def _no_such_leap_month(year: int, leap_month: int | None) -> str:
    if leap_month is None:
        return worded("form.date.no-leap-month.label", year=year)
    return worded(
        "form.date.other-leap-month.label",
        year=year,
        month=terms().lunar_months[leap_month - 1],
    )


def parse_year_in_range(text: str) -> int:
    """Any year that a page can show, rather than a year of birth."""
    first, last = FIRST_DAY.year, LAST_DAY.year
    with suppress(ValidationError):  # Its message is about a year of birth.
        if first <= (year := parse_year(text)) <= last:
            return year
    message = worded("form.date.year-range.label", first=first, last=last)
    raise ValidationError(message, "out-of-range" if text.isdecimal() else "invalid")
