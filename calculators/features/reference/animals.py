"""One of the twelve animals: its years, and how it stands with each of the others."""

import datetime as dt
from dataclasses import dataclass

from django.utils import timezone

from calculators.engines import zodiac
from calculators.engines.almanac import TERMS
from calculators.engines.calendars import Calendar
from calculators.engines.cycle import BRANCHES, Branch, Pillar
from calculators.features.reference.ties import Tie, pair_key, ties
from calculators.pages.links import url
from calculators.pages.present import home_offset
from calculators.text import formats
from calculators.text.active import readers
from calculators.text.lookup import Phrase, say
from calculators.text.terms import terms

_SLUGS = "rat ox tiger rabbit dragon snake horse goat monkey rooster dog pig"
ANIMALS = dict(zip(_SLUGS.split(), BRANCHES, strict=True))
_SLUG_OF = {branch: slug for slug, branch in ANIMALS.items()}


@dataclass(frozen=True)
class Moment:
    date: dt.date
    time: str
    offset: str

    def __str__(self) -> str:
        t = terms()
        return t.aside(f"{t.date(self.date)} {self.time}", f"UTC{self.offset}")


def moment(utc: dt.datetime, offset: dt.timedelta) -> Moment:
    local = utc + offset
    return Moment(local.date(), f"{local:%H:%M:%S}", formats.utc_offset(offset))


@dataclass(frozen=True)
class NewYear:
    calendar: Calendar
    date: dt.date

    @property
    def label(self) -> Phrase:
        return say(f"zodiac.turn.{self.calendar.removesuffix('-lunar')}.label")


def new_years(turn: zodiac.Turn) -> list[NewYear]:
    """The readers' own first, or else China's; then any other that fell on another date."""
    dates = turn.new_years
    home = Calendar(readers().calendar)
    first = home if home in dates else Calendar.CHINESE_LUNAR
    by_date: dict[dt.date, NewYear] = {}
    for calendar in (first, *dates):
        by_date.setdefault(dates[calendar], NewYear(calendar, dates[calendar]))
    return list(by_date.values())


@dataclass(frozen=True)
class AnimalYear:
    number: int
    pillar: Pillar
    starts: Moment
    ends: Moment
    new_year: NewYear


@dataclass(frozen=True)
class Meeting:
    other: "Animal"
    text: Phrase
    ties: list[Tie]


@dataclass(frozen=True)
class Animal:
    branch: Branch

    @property
    def name(self) -> str:
        return terms().animals[self.branch]

    @property
    def names(self) -> dict[str, str]:
        """For each language to choose between: Vietnam calls a person of the Rat a Tý."""
        return {"animal": self.name, "branch": terms().brief(self.branch)}

    def names_with(self, other: "Animal") -> dict[str, str]:
        return self.names | {f"other_{way}": name for way, name in other.names.items()}

    @property
    def slug(self) -> str:
        return _SLUG_OF[self.branch]

    @property
    def href(self) -> str:
        return url("animal", animal=self.slug)

    def href_with(self, other: "Animal") -> str:
        first, second = sorted((self, other), key=TWELVE.index)
        return url("match", pair=f"{first.slug}/{second.slug}")

    def say(self, part: str) -> Phrase:
        return say(f"zodiac.{self.slug}.{part}")

    @property
    def hours(self) -> str:
        middle = 2 * BRANCHES.index(self.branch)
        return f"{(middle - 1) % 24:02}:00–{middle + 1:02}:00"

    @property
    def opening_term(self) -> str:
        return TERMS[BRANCHES.index(self.branch) - 1]  # The year's first term opens 丑.

    @property
    def years(self) -> list[AnimalYear]:
        turns = map(zodiac.turn, zodiac.years_of(self.branch))
        return [
            AnimalYear(
                turn.new.number,
                turn.new.pillar,
                moment(turn.new.starts, home_offset()),
                moment(turn.new.ends, home_offset()),
                new_years(turn)[0],
            )
            for turn in turns
        ]

    @property
    def birth_years(self) -> list[int]:
        """Those that have come."""
        return [year for year in zodiac.years_of(self.branch) if year <= timezone.now().year]

    @property
    def meetings(self) -> list[Meeting]:
        return [
            Meeting(
                Animal(other),
                say(f"animals.{pair_key(self.branch, other)}.text"),
                ties(self.branch, other),
            )
            for other in BRANCHES
        ]


def animal(animal: str) -> Animal:
    return Animal(ANIMALS[animal])


TWELVE = tuple(map(Animal, BRANCHES))
