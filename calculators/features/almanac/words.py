"""How a day is told, here and on a couple's wedding days."""

import datetime as dt
from collections.abc import Iterable

from calculators.engines.calendars import AnyCalendar
from calculators.engines.customs import CALENDARS
from calculators.engines.cycle import Branch
from calculators.engines.days import AlmanacDay, Mark, Officer, Spirit, Taboo
from calculators.engines.double_hours import double_hours
from calculators.engines.japanese_days import Rokuyo, Senjitsu
from calculators.engines.japanese_weddings import POINTS
from calculators.engines.seasons import Term
from calculators.engines.weddings import Reason
from calculators.pages.customs import home_calendar
from calculators.text.lookup import Phrase, say, worded
from calculators.text.terms import terms


def name_of(one: Officer | Spirit | Term) -> str:
    return worded(f"almanac.{type(one).__name__.lower()}.{one.name.lower()}.label")


def copy_of(mark: Mark | Taboo | Rokuyo | Senjitsu) -> str:
    """The stem of its ".label" and ".text" keys."""
    if isinstance(mark, Rokuyo | Senjitsu):
        return f"customs.sign.{mark.name.lower()}"
    return f"weddings.mark.{mark}" if isinstance(mark, Mark) else f"almanac.taboo.{mark}"


def label_of(mark: Mark | Taboo | Rokuyo | Senjitsu) -> str:
    return worded(f"{copy_of(mark)}.label")


def badge(day: AlmanacDay) -> str:
    """What a calendar prints under its date. It has no room for both characters and reading."""
    # 天赦日 outweighs its 六曜, which would otherwise stand on a best day unexplained.
    t, sign = terms(), "天赦" if Senjitsu.TENSHA in day.senjitsu else day.rokuyo or day.pillar
    return t.written(sign) if t.readers.writes_characters else t.reading(sign)


def with_weekday(date: dt.date) -> str:
    t = terms()
    return worded("almanac.date.label", date=t.date(date), weekday=t.weekdays[date.weekday()])


def lunar_date(day: AlmanacDay, calendar: AnyCalendar) -> str:
    month, number = day.lunar[calendar]
    return month_and_day(month.number, number, month.leap)


def month_and_day(month: int, day: int, leap: bool = False) -> str:
    t = terms()
    return worded(
        "almanac.lunar.label", month=t.lunar_month(month, leap), day=t.lunar_days[day - 1]
    )


def home_lunar_date(day: AlmanacDay) -> str:
    home = home_calendar(day.custom)  # The Korean calendar ends before the almanac does.
    date = lunar_date(day, home if home in day.lunar else CALENDARS[day.custom][0])
    return worded("almanac.home-lunar.label", date=date)


def lunar_line(day: AlmanacDay) -> str:
    """With the signs that Japan prints beside it."""
    return " · ".join([home_lunar_date(day), *map(label_of, day.signs)])


def time_of_day(rokuyo: Rokuyo) -> Phrase:
    return say(f"customs.hours.{rokuyo.name.lower()}.label")


def clock_hours(hours: Iterable[Branch]) -> str:
    """Neighbours run together: 辰 and 巳 are 07:00–11:00."""
    runs: list[range] = []
    parts = [part.hours for hour in hours for part in double_hours(hour)]
    for part in sorted(parts, key=lambda part: part.start):
        joins = runs and runs[-1].stop == part.start
        runs.append(range(runs.pop().start if joins else part.start, part.stop))
    return terms().listed(f"{run.start:02}:00–{run.stop:02}:00" for run in runs)


def told(reason: Reason, day: AlmanacDay) -> Phrase:
    """A reason that is about no one person."""
    kind = reason.kind
    if isinstance(kind, Mark | Taboo):
        return say("almanac.reason.custom.label", custom=label_of(kind))
    if isinstance(kind, Rokuyo | Senjitsu):
        side = "for" if POINTS[kind] > 0 else "against"
        return say(f"customs.reason.{side}.label", sign=label_of(kind))
    return say(
        f"almanac.reason.{kind}.label",
        officer=name_of(day.officer),
        spirit=name_of(day.spirit),
        animal=terms().animals[day.clash],
    )
