"""Numbers and times."""

import datetime as dt

from django.utils.formats import number_format


def clock_time(time: dt.time | dt.datetime) -> str:
    return f"{time.hour:02}:{time.minute:02}" + (f":{time.second:02}" if time.second else "")


def utc_offset(offset: dt.timedelta) -> str:
    """+08:00, with seconds only where an old local time has them."""
    return dt.time(tzinfo=dt.timezone(offset)).isoformat().removeprefix("00:00:00")


def correction(seconds: int) -> str:
    return ("−" if seconds < 0 else "+") + str(dt.timedelta(seconds=abs(seconds)))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def longitude(degrees_east: float) -> str:
    return f"{abs(degrees_east):g}°{'W' if degrees_east < 0 else 'E'}"


def number(value: float, places: int = 0) -> str:
    """With the active language's marks: 10,000.5 or 10000,5."""
    return number_format(f"{value:.{places}f}", force_grouping=True)


def percent(share: float) -> str:
    """Whole percent, but never rounded up to all."""
    return f"{number(100 * share, 1)}%" if 0.99 < share < 1 else f"{share:.0%}"
