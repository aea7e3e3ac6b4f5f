"""From the town, zone and longitude of a form to a location, and a time that its clocks showed."""

from collections.abc import Iterable, Iterator
from functools import cache

from django.core.exceptions import ValidationError

from calculators.births.answers import record
from calculators.births.locations import Location
from calculators.engines.clocks import Birth, Clock, offsets_at
from calculators.engines.zones import zone_key
from calculators.forms.problems import BROWSERS_ZONE, Choice, fault
from calculators.forms.query import Query
from calculators.places.index import Town
from calculators.places.search import Found, find
from calculators.text.active import active_language, readers
from calculators.text.formats import clock_time, utc_offset
from calculators.text.lookup import worded
from calculators.text.terms import terms


def check_town(found: Found) -> None:
    if found.town:
        return
    cause = "ambiguous" if found.known else "unknown"
    raise fault("place", worded(f"form.place.{cause}.label"), f"{cause}-place", _offered(found))


def _offered(found: Found) -> Iterator[Choice]:
    """A generator, since a page may never come to show them."""
    yield from map(_town_choice, found.choices)


def check_longitude(given: Location | None, typed_deg: float | None, clock: Clock | None) -> None:
    if not given and typed_deg is not None:
        message = worded("form.place.longitude-alone.label")
        raise fault("longitude", message, "longitude-alone")
    if clock and clock.solar and (not given or given.longitude_deg is None):
        other = Clock.STANDARD if given else Clock.WALL
        choices = [] if given else town_choices(readers().homes)
        choices.append(Choice(terms().choices[other], {"clock": other}))
        raise fault("place", worded("form.place.needs-longitude.label"), "needs-place", choices)


def question(fields: Query, *, offer_no_time: bool) -> ValidationError:
    """Where was this person born? `fields` are their own parameters."""

    def on_clock(key: str, zone: str) -> Choice:
        ours = {"zone": zone}
        return Choice(worded(key, zone=zone), ours | {"for": record(fields, ours)})

    choices = town_choices(readers().homes)
    zones = filter(zone_key, readers().homes)
    choices += [on_clock("form.place.home-zone.label", zone) for zone in zones]
    choices.append(on_clock("form.place.own-zone.label", BROWSERS_ZONE))
    if offer_no_time:
        choices.append(Choice(worded("form.place.no-time.label"), {"time": ""}))
    cause = "time" if offer_no_time else "term"
    return fault("place", worded(f"form.place.needed.{cause}.label"), "needs-place", choices)


def town_choices(homes: Iterable[str]) -> list[Choice]:
    return [_town_choice(_town(home)) for home in homes if not zone_key(home)]


@cache
def _town(name: str) -> Town:
    town = find(name).town
    assert town, f"the home {name} is no town"
    return town


def _town_choice(town: Town) -> Choice:
    label = town.label(active_language())
    return Choice(label, {"place": label})


def folds(birth: Birth) -> list[Choice]:
    """The two readings of a repeated time. A skipped one raises."""
    offsets = offsets_at(birth.zone, birth.wall)
    if len(offsets) == 1:
        return []
    if not offsets:
        message = worded("form.time.skipped.label", time=clock_time(birth.wall))
        raise fault("time", message, "skipped-time")
    first, second = map(utc_offset, offsets)
    labels = (
        worded("form.time.first-fold.label", offset=first),
        worded("form.time.second-fold.label", offset=second),
    )
    return [Choice(label, {"fold": str(fold)}) for fold, label in enumerate(labels)]
