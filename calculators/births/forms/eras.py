"""Years that are counted from the start of an era: 民國77年, 단기 4321, 昭和63年."""

from collections.abc import Mapping
from datetime import date

from django.utils import timezone

from calculators.forms.problems import Choice, Question
from calculators.languages import table
from calculators.languages.typed import entries
from calculators.text.active import readers
from calculators.text.lookup import worded
from calculators.text.terms import terms

_YEARS_AHEAD = 3  # A wedding is booked in 令和10, but nobody means 令和63.


def year_of(era: str, number: int) -> int:
    return int(entries("first-years")[era]) + number - 1


def years_numbered(number: int) -> dict[str, int]:
    """By era, the years that a bare number could be."""
    years = {era: year_of(era, number) for era in entries("eras") if number}
    for era, (_first, last) in entries("reigns").items():
        if number and years[era] > min(last.year, timezone.now().year + _YEARS_AHEAD):
            del years[era]
    return years


def unlikeliness(year: int, era: str) -> tuple[bool, bool]:
    """Years to come are offered last, and other readers' eras after these readers' own."""
    own = table(readers().code, "typing").get("first-years", {})
    return year > timezone.now().year, bool(era) and era not in own


def year_label(era: str, year: int) -> str:
    number = year - year_of(era, 0)
    if era in entries("reigns"):
        return worded("eras.year.label", year=year, era=_name(era), number=number)
    return worded(f"form.date.{era}-year.label", year=year, number=number)


def counted(era: str, year: int) -> str:
    """Shōwa 63, to stand beside a date that already says 1988."""
    return worded("eras.counted.label", era=_name(era), number=year - year_of(era, 0))


def check_reign(era: str, when: tuple[int, ...], answer: Mapping[str, str]) -> None:
    """`when` is a year, or a year, month and day. `answer` spells it without the era."""
    if had(era, when):
        return
    reigns = entries("reigns")
    first, last = reigns[era]
    if when < _cut(first, when):
        message = worded("eras.not-begun.label", era=_name(era), date=terms().date(first))
    else:
        message = worded("eras.ended.label", era=_name(era), date=terms().date(last))
    labels = [year_label(other, when[0]) for other in reigns if had(other, when)]
    raise Question(message, "no-such-era-date", [Choice(label, answer) for label in labels[:1]])


def had(era: str, when: tuple[int, ...]) -> bool:
    if era not in entries("reigns"):
        return True
    first, last = entries("reigns")[era]
    return _cut(first, when) <= when <= _cut(last, when)


def _cut(day: date, like: tuple[int, ...]) -> tuple[int, ...]:
    return (day.year, day.month, day.day)[: len(like)]


def _name(era: str) -> str:
    return worded(f"eras.{era}.label")
