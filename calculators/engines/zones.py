"""IANA time zones, always from the tzdata package so that every machine gives the same chart."""

from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

_TZDATA = files("tzdata")
_NAMES = {name.lower(): name for name in (_TZDATA / "zones").read_text("ascii").split()}


def is_zone(name: str) -> bool:
    return name.lower() in _NAMES


def zone_named(name: str) -> ZoneInfo:
    """The zone of that name, in any letter case. Raises KeyError for an unknown one."""
    return _load(_NAMES[name.lower()])


@cache
def _load(key: str) -> ZoneInfo:
    with (_TZDATA / "zoneinfo" / key).open("rb") as file:
        return ZoneInfo.from_file(file, key=key)
