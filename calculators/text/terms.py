"""The names of the engines' values, in the active language."""

import datetime as dt
from collections.abc import Iterable
from functools import lru_cache

from django.utils import dateformat

from calculators.engines.calendars import JAPANESE_LUNAR, AnyCalendar, Calendar
from calculators.engines.charts import DayBoundary
from calculators.engines.clocks import Clock
from calculators.engines.conventions import (
    Conventions,
    Destruction,
    Punishment,
    SemiTrine,
    StemControl,
)
from calculators.engines.cycle import BRANCHES, ELEMENTS, POSITIONS, Branch, Element, Stem
from calculators.languages import LANGUAGES
from calculators.text import characters, edits
from calculators.text.active import active_language
from calculators.text.lookup import worded

_CHOICES = (Calendar, Clock, DayBoundary, StemControl, Destruction, SemiTrine, Punishment)
_OPTIONS = ("clock", "day-boundary", "scenario", *Conventions().parameters())


def _term(key: str) -> str:
    return worded(f"terms.{key}.label")


def items(text: str, count: int) -> list[str]:
    """Of a text that lists so many. Where they have spaces of their own, commas part them."""
    by_commas = [item.strip() for item in text.split(",") if item.strip()]
    return by_commas if len(by_commas) == count else text.split()


class Terms:
    def __init__(self, language: str) -> None:
        self.language, self.readers = language, LANGUAGES[language]
        self.pillar_order = POSITIONS[::-1] if self.readers.hour_first else POSITIONS
        self.polarities = {True: _term("polarity.yang"), False: _term("polarity.yin")}
        self.elements = {one: _term(f"element.{characters.spelled(one)}") for one in ELEMENTS}
        self.animals = {one: _term(f"animal.{characters.spelled(one)}") for one in BRANCHES}
        self.positions = {at: _term(f"position.{at}") for at in POSITIONS}
        self.pillars = {at: _term(f"pillar.{at}") for at in POSITIONS}
        self.months = items(_term("names.months"), 12)
        self.weekdays = items(_term("names.weekdays"), 7)
        self.short_weekdays = items(_term("names.short-weekdays"), 7)
        self.lunar_months = items(_term("names.lunar-months"), 12)
        self.lunar_days = items(_term("names.lunar-days"), 30)
        self.options = {name: _term(f"option.{name}") for name in _OPTIONS}
        self.choices = {str(one): _term(f"choice.{one}") for kind in _CHOICES for one in kind}
        self.choices[JAPANESE_LUNAR] = worded("customs.japanese-lunar.label")
        self.separator = _term("phrase.separator")
        # A reading has spaces of its own.
        self.between_pillars = " " if self.readers.reads_characters else self.separator

    def reading(self, symbols: object) -> str:
        return characters.reading(str(symbols), self.readers)

    def written(self, symbols: object) -> str:
        return characters.written(str(symbols), self.readers)

    def named(self, symbols: object) -> str:
        return characters.with_reading(str(symbols), self.readers)

    def brief(self, symbols: object) -> str:
        """Where there is no room for both characters and reading."""
        return self.written(symbols) if self.readers.reads_characters else self.reading(symbols)

    def briefly(self, pillars: Iterable[object]) -> str:
        return self.between_pillars.join(map(self.brief, pillars))

    def element(self, element: Element) -> str:
        """Its name in a sentence."""
        return self.readers.element.format(name=self.elements[element], named=self.named(element))

    def nature(self, character: Stem | Branch) -> str:
        polarity, element = self.polarities[character.yang], self.elements[character.element]
        return worded("terms.polarity.element.label", polarity=polarity, element=element)

    def master(self, stem: Stem) -> str:
        """A stem as people name it: yin Metal, 신금(辛金), 辛金."""
        named = self.named(stem + stem.element)
        return self.readers.master.format(nature=self.nature(stem), named=named)

    def lunar_month(self, number: int, leap: bool) -> str:
        month = self.lunar_months[number - 1]
        return (
            worded("terms.lunar.leap-month.label", month=month)
            if leap
            else worded("terms.lunar.month.label", month=month)
        )

    def lunar_date(self, calendar: AnyCalendar, year: int, month: int, day: int, leap: bool) -> str:
        return worded(
            "terms.lunar.date.label",
            calendar=self.choices[calendar],
            year=year,
            month=self.lunar_month(month, leap),
            day=self.lunar_days[day - 1],
        )

    def option(self, name: str, value: str) -> str:
        return worded(
            "terms.phrase.value.label", name=self.options[name], value=self.choices[value]
        )

    def aside(self, text: object, detail: object) -> str:
        return worded("terms.phrase.aside.label", text=text, detail=detail)

    def listed(self, things: Iterable[object]) -> str:
        return self.separator.join(map(str, things))

    def joined(self, things: Iterable[object]) -> str:
        """A list within a sentence: Water, Wood and Fire."""
        *most, last = things
        if not most:
            return str(last)
        return worded("terms.phrase.last.label", items=self.listed(most), last=last)

    def date(self, date: dt.date) -> str:
        return self._formatted(date, worded("terms.format.date.label"))

    def month(self, date: dt.date) -> str:
        return self._formatted(date, worded("terms.format.month.label"))

    def _formatted(self, date: dt.date, pattern: str) -> str:
        """With our own name for the month, which the owner can edit."""
        name = "\\".join(["", *self.months[date.month - 1]])
        return dateformat.format(date, pattern.replace("F", name))


@lru_cache(maxsize=16)
def _terms_in(language: str, version: int) -> Terms:
    """An edit makes a new version, and so new terms."""
    return Terms(language)


def terms() -> Terms:
    return _terms_in(active_language(), edits.version())
