"""The present, for the pages that mark it."""

import datetime as dt

from django.utils import timezone

from calculators.engines.calendars import LAST_DAY
from calculators.engines.customs import OFFSET_HOURS, Custom
from calculators.text.active import readers


def now() -> dt.datetime:
    """Naive UTC, as the engines take it."""
    return timezone.now().astimezone(dt.UTC).replace(tzinfo=None)


def almanac_date(utc: dt.datetime, custom: Custom = Custom.CHINA) -> dt.date:
    """A page does not know its visitor's zone, so it keeps the days of the custom's country."""
    return (utc + dt.timedelta(hours=OFFSET_HOURS[custom])).date()


def today(custom: Custom = Custom.CHINA) -> dt.date:
    return min(almanac_date(now(), custom), LAST_DAY)


def home_offset() -> dt.timedelta:
    return dt.timedelta(hours=readers().utc_offset_hours)


def home_date(utc: dt.datetime) -> dt.date:
    """By the clock of the page's readers."""
    return (utc + home_offset()).date()
