"""One day of the almanac."""

import datetime as dt
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from calculators.engines.calendars import FIRST_DAY, LAST_DAY
from calculators.engines.customs import Custom
from calculators.engines.cycle import Branch, Pillar, Position
from calculators.engines.days import (
    YELLOW,
    AlmanacDay,
    Mark,
    Officer,
    Spirit,
    Taboo,
    almanac_day,
    yellow_hours,
)
from calculators.engines.double_hours import double_hours
from calculators.engines.japanese_days import Rokuyo
from calculators.engines.japanese_weddings import Sign, weigh
from calculators.engines.seasons import Term
from calculators.engines.weddings import Couple, Grade, Weighed
from calculators.features.almanac import words
from calculators.features.almanac.chosen import ByCustom
from calculators.features.almanac.forms import example_date
from calculators.pages.present import today
from calculators.text.active import readers
from calculators.text.double_hours import hour_label
from calculators.text.lookup import Phrase, say
from calculators.text.terms import terms

ANYONE = Couple()


class LunarDateJson(Struct):
    month: int
    leap: bool
    day: int


class AlmanacDayJson(Struct):
    date: dt.date
    custom: Custom
    lunar: dict[str, LunarDateJson]  # By calendar.
    pillar: str
    month_pillar: str
    year_pillar: str
    term: Term
    opens_term: bool
    officer: Officer
    spirit: Spirit
    yellow: bool
    clash: Branch
    marks: tuple[str, ...]
    hours: tuple[Branch, ...]
    wedding: Grade
    rokuyo: Rokuyo | None  # Only Japan's almanac has one.


@dataclass(frozen=True)
class OneDay(ByCustom):
    date: dt.date

    @cached_property
    def day(self) -> AlmanacDay:
        return almanac_day(self.date, self.custom)

    @cached_property
    def weighed(self) -> Weighed:
        return weigh(self.day, ANYONE)

    @property
    def label(self) -> str:
        return words.with_weekday(self.date)

    @property
    def is_today(self) -> bool:
        return self.date == today(self.custom)

    @property
    def lunar_dates(self) -> list[tuple[str, str]]:
        """Each calendar's name and date, the readers' own first."""
        calendars = sorted(self.day.lunar, key=lambda one: str(one) != readers().calendar)
        return [(terms().choices[one], words.lunar_date(self.day, one)) for one in calendars]

    @property
    def pillars(self) -> dict[Position, Pillar]:
        day = self.day
        return {Position.YEAR: day.year, Position.MONTH: day.month, Position.DAY: day.pillar}

    @property
    def facts(self) -> list[tuple[str, str, object]]:
        """The name, glossary entry and value of each."""
        day, t = self.day, terms()
        term = words.name_of(day.term)
        path = say(f"almanac.path.{'yellow' if day.spirit in YELLOW else 'black'}.label")
        keepers = [
            ("officer", "day-officer", words.name_of(day.officer)),
            ("spirit", "day-spirit", f"{words.name_of(day.spirit)} · {path}"),
        ]
        return [
            (
                "term",
                "solar-term",
                say("almanac.opens.label", term=term) if day.opens_term else term,
            ),
            *([] if day.rokuyo else keepers),
            ("clash", "day-clash", t.aside(t.animals[day.clash], t.brief(day.clash))),
        ]

    @property
    def marks(self) -> list[str]:
        """The stems of their keys. The date's weekday already tells a weekend."""
        marks: list[Mark | Taboo | Sign] = [*self.day.signs, *self.day.marks, *self.day.taboos]
        return [words.copy_of(mark) for mark in marks if mark is not Mark.WEEKEND]

    @property
    def hours(self) -> list[str]:
        if self.day.rokuyo:
            return [str(words.time_of_day(self.day.rokuyo))]
        parts = [
            part for hour in yellow_hours(self.day.pillar.branch) for part in double_hours(hour)
        ]
        return [hour_label(part) for part in sorted(parts, key=lambda part: part.hours.start)]

    @property
    def verdict(self) -> Phrase:
        animal = terms().animals[self.day.clash]
        return say(f"almanac.verdict.{self.weighed.grade}.text", animal=animal)

    @property
    def merits(self) -> list[Phrase]:
        return [words.told(reason, self.day) for reason in self.weighed.merits]

    @property
    def doubts(self) -> list[Phrase]:
        return [words.told(reason, self.day) for reason in self.weighed.doubts]

    @property
    def steps(self) -> dict[str, dt.date]:
        near = {"earlier": self.date - dt.timedelta(1), "later": self.date + dt.timedelta(1)}
        return {name: date for name, date in near.items() if FIRST_DAY <= date <= LAST_DAY}

    @property
    def years(self) -> range:
        """Whose wedding days are on offer."""
        return range(self.date.year, min(self.date.year + 1, LAST_DAY.year) + 1)

    @property
    def example(self) -> str:
        return example_date()

    def json(self) -> AlmanacDayJson:
        day = self.day
        return AlmanacDayJson(
            day.date,
            day.custom,
            {
                str(calendar): LunarDateJson(month.number, month.leap, number)
                for calendar, (month, number) in day.lunar.items()
            },
            str(day.pillar),
            str(day.month),
            str(day.year),
            day.term,
            day.opens_term,
            day.officer,
            day.spirit,
            day.spirit in YELLOW,
            day.clash,
            (*day.marks, *day.taboos, *day.senjitsu),
            () if day.rokuyo else yellow_hours(day.pillar.branch),
            self.weighed.grade,
            day.rokuyo,
        )
