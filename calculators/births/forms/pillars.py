"""Pillars typed in place of a date: reading them, and finding the birth that has them."""

import re
from collections.abc import Sequence

from django.core.exceptions import ValidationError

from calculators.births.forms.double_hours import unmarked
from calculators.births.locations import Location
from calculators.engines.charts import DayBoundary, month_pillar
from calculators.engines.cycle import BRANCHES, STEMS, Branch, Pillar, Stem
from calculators.engines.pillar_search import Match, hour_pillars, search
from calculators.forms.problems import Choice, fault
from calculators.languages.typed import meaning, pattern
from calculators.text.double_hours import hour_name
from calculators.text.formats import clock_time
from calculators.text.lookup import worded
from calculators.text.terms import terms

Pillars = tuple[Pillar, ...]

_PILLAR = "({stems})({branches}|{pillar-branches})"
_PILLARS = pattern(f"{_PILLAR * 3}(?:{_PILLAR})?")
_PADDING = pattern(r"\(.*?\)|{pillars.padding}|[\W\d_]")
# Copied from a chart's table: a row of stems, then a row of branches.
_ROWS = re.compile(f"([{''.join(STEMS)}]{{3,4}})([{''.join(BRANCHES)}]{{3,4}})")


def parse_pillars(text: str) -> Pillars:
    text = _PADDING.sub("", unmarked(text))
    if (rows := _ROWS.fullmatch(text)) and len(rows[1]) == len(rows[2]):
        text = "".join(map("".join, zip(*rows.groups(), strict=True)))
    found = _PILLARS.fullmatch(text)
    if not found:
        message = worded("form.pillars.unreadable.label")
        raise ValidationError(message, "invalid")
    pillars = tuple(
        _pillar(stem, branch)
        for stem, branch in zip(found.groups()[::2], found.groups()[1::2], strict=True)
        if stem
    )
    for pillar in pillars:
        if pillar.stem.yang != pillar.branch.yang:
            message = worded(
                "form.pillars.no-such-pillar.label",
                pillar=terms().named(pillar),
            )
            raise ValidationError(message, "no-such-pillar")
    return pillars


def _pillar(stem: str, branch: str) -> Pillar:
    """Of the two branches that Ty could be, a stem goes with only one."""
    first = Stem(meaning(stem, "stems"))
    branches = map(Branch, meaning(branch, "branches", "pillar-branches"))
    return Pillar(first, max(branches, key=lambda one: one.yang == first.yang))


def births_with(pillars: Pillars, location: Location, day_boundary: DayBoundary) -> list[Match]:
    """One at least. Otherwise it raises the cause, laid at the pillars."""
    if matches := search(pillars, location.tzinfo_on, day_boundary):
        return matches
    t, choices = terms(), []
    if search(pillars, location.tzinfo_on, DayBoundary.MIDNIGHT):
        label = t.option("day-boundary", DayBoundary.MIDNIGHT)
        choices.append(Choice(label, {"day-boundary": DayBoundary.MIDNIGHT}))
    if search(pillars[::-1], location.tzinfo_on, day_boundary):
        backwards = " ".join(map(str, pillars[::-1]))
        label = worded("form.pillars.backwards.label", pillars=t.briefly(pillars[::-1]))
        choices.append(Choice(label, {"pillars": backwards}))
    raise fault("pillars", *_cause(pillars, day_boundary), choices)


def _cause(pillars: Pillars, day_boundary: DayBoundary) -> tuple[str, str]:
    named = terms().named
    year, month, day, *hour = pillars
    if (own := month_pillar(year, month.branch)) != month:
        message = worded(
            "form.pillars.no-such-month.label",
            year=named(year),
            month=named(month),
            other=named(own),
        )
        return message, "no-such-month-stem"
    if hour and hour[0] not in (hours := hour_pillars(day, hour[0].branch, day_boundary)):
        message = worded(
            "form.pillars.no-such-hour.label",
            day=named(day),
            hour=named(hour[0]),
            other=named(hours[0]),
        )
        return message, "no-such-hour-stem"
    message = worded("form.pillars.no-such-chart.label", day=named(day))
    return message, "no-such-chart"


def match_choices(matches: Sequence[Match]) -> list[Choice]:
    """Each replaces the pillars, and whatever date and time were typed, with its own."""
    choices = []
    for match in matches:
        date, label = match.date, terms().date(match.date)
        fields = dict.fromkeys(("pillars", "calendar", "leap", "time", "for"), "") | {
            "year": str(date.year),
            "month": str(date.month),
            "day": str(date.day),
            "hour": match.hour or "",
            "moment": clock_time(match.moment) if match.moment else "",
        }
        label = terms().aside(label, hour_name(match.hour)) if match.hour else label
        choices.append(Choice(label, fields))
    return choices
