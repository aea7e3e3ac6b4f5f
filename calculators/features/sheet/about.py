"""What a sheet says beside its table: the lunar date, the terms, the structure and the palaces."""

import datetime as dt
from typing import NamedTuple

from calculators.births.locations import vietnams_calendar
from calculators.births.party import Member
from calculators.engines.calendars import Calendar, lunar_days
from calculators.engines.charts import opening_term
from calculators.engines.cycle import Position
from calculators.engines.luck import next_term
from calculators.engines.sheet import Sheet
from calculators.engines.structure import OwnMonth, Structure
from calculators.pages.customs import home_calendar, in_force
from calculators.text.lookup import Phrase, say, worded
from calculators.text.terms import terms


class Line(NamedTuple):
    entry: str  # Its anchor in the glossary.
    label: str  # The key of a text.
    value: str | None  # None where it depends on the hour.
    reason: Phrase | None = None


def lines(member: Member, sheet: Sheet) -> list[Line]:
    def named(characters: object) -> str | None:
        return terms().named(characters) if characters else None

    structure = _structure(sheet.structure) if sheet.structure else (None, None)
    return [
        Line("lunar-calendar", "sheet.about.lunar.label", _lunar_date(member)),
        Line("solar-term", "sheet.about.terms.label", _terms(member, sheet)),
        Line("structure", "sheet.about.structure.label", *structure),
        Line("conception", "sheet.about.conception.label", named(sheet.conception)),
        Line("life-palace", "sheet.about.palace.label", named(sheet.life_palace)),
        Line("void", "sheet.void.day.label", named(sheet.void[Position.DAY])),
        Line("void", "sheet.void.year.label", named(sheet.void.get(Position.YEAR))),
    ]


def term_of_the_day(member: Member, sheet: Sheet) -> tuple[str, dt.datetime]:
    """The term between a sheet's two sides, on the birth's own clock."""
    name, utc = opening_term(sheet.sides[-1].timing.utc)
    return name, _local(member, utc)


def _lunar_date(member: Member) -> str:
    date, calendar = member.birth.date, home_calendar(in_force(None))
    if calendar is Calendar.VIETNAMESE_LUNAR:
        calendar = vietnams_calendar(member.person.town, date)
    days = lunar_days(calendar, date.year)
    if date not in days:  # The Korean tables end in 2050.
        calendar = Calendar.CHINESE_LUNAR
        days = lunar_days(calendar, date.year)
    month, day = days[date]
    year = date.year - (month.number > date.month)  # Before New Year, it is still the last one.
    return terms().lunar_date(calendar, year, month.number, day, month.leap)


def _terms(member: Member, sheet: Sheet) -> str:
    """Those on either side of the birth, or else the one that falls on its day."""
    t, utc = terms(), member.chart.timing.utc
    found = [(name, _local(member, at)) for name, at in (opening_term(utc), next_term(utc))]
    if len(sheet.sides) > 1:
        found = [term_of_the_day(member, sheet)]
    return " → ".join(f"{t.named(name)} {t.date(at)} {at:%H:%M}" for name, at in found)


def _local(member: Member, utc: dt.datetime) -> dt.datetime:
    return utc.replace(tzinfo=dt.UTC).astimezone(member.birth.zone)


def _structure(found: Structure) -> tuple[str, Phrase]:
    t = terms()
    values = {"branch": t.named(found.branch), "stem": t.named(found.stem)}
    if isinstance(found.kind, OwnMonth):
        key = f"sheet.structure.{found.kind}"
        return worded(f"{key}.label"), say(f"{key}.text", **values)
    name = worded("sheet.structure.god.label", god=say(f"bazi.god.{found.kind}.label"))
    if found.shown_at:
        return name, say("sheet.structure.shown.text", position=t.pillars[found.shown_at], **values)
    return name, say("sheet.structure.main.text", **values)
