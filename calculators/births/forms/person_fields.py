"""One person's parameters, each read by itself."""

import re
import unicodedata

from django import forms

from calculators.births.forms import dates
from calculators.births.forms.double_hours import parse_double_hour
from calculators.births.forms.locations import parse_longitude, parse_zone
from calculators.births.forms.pillars import parse_pillars
from calculators.births.forms.times import parse_clock_time, parse_time
from calculators.births.forms.whole_dates import parse_year_or_date
from calculators.births.person import NAME_LIMIT
from calculators.engines.calendars import Calendar
from calculators.engines.luck import Sex
from calculators.forms.fields import (
    FIELD_LIMIT,
    OptionField,
    TextField,
    TickField,
    check_length,
    later,
    not_one_of,
)
from calculators.places.search import find

# Control characters, and the invisible marks that could reorder or hide the text round a name.
_UNPRINTED = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


def _tidy_name(text: str) -> str:
    """Gentler than `tidy`: a nickname keeps its emoji and its full-width letters."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return _UNPRINTED.sub("", spaced).strip()


def _parse_name(text: str) -> str:
    check_length(text, "too-long", NAME_LIMIT)
    return text


def _parse_fold(text: str) -> int:
    if text not in ("0", "1"):
        raise not_one_of("0", "1")
    return int(text)


def _label(name: str) -> str:
    return later(f"form.field.{name}.label")


FIELDS: dict[str, forms.Field] = {
    "name": TextField(_parse_name, tidied=_tidy_name, label=_label("nickname")),
    "year": TextField(
        parse_year_or_date, label=_label("year"), missing=later("form.date.no-year.label")
    ),
    "month": TextField(
        dates.parse_month, label=_label("month"), missing=later("form.date.no-month.label")
    ),
    "day": TextField(dates.parse_day, label=_label("day"), missing=later("form.date.no-day.label")),
    "time": TextField(parse_time, label=_label("time")),
    "hour": TextField(parse_double_hour, label=_label("hour")),
    "moment": TextField(parse_clock_time, label=_label("time")),
    "fold": TextField(_parse_fold, label=_label("fold")),
    "place": TextField(find, label=_label("place")),
    "calendar": OptionField(Calendar, initial=Calendar.GREGORIAN, label=_label("calendar")),
    "leap": TickField(label=_label("leap")),
    "pillars": TextField(parse_pillars, label=_label("pillars")),
    "zone": TextField(parse_zone, label=_label("zone")),
    "longitude": TextField(parse_longitude, label=_label("longitude")),
    "sex": OptionField(Sex, label=_label("sex")),
    "for": TextField(str, limit=3 * FIELD_LIMIT, label=_label("date")),
}
