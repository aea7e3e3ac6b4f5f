"""Addresses. A link between results is a bare query, so it works from a page and from JSON."""

from collections.abc import Mapping
from functools import cache
from urllib.parse import urlencode

from django.urls import reverse
from django.utils import translation

from calculators.engines.clocks import Birth, offsets_at
from calculators.forms.couple import Person
from calculators.language.formats import clock_time
from calculators.language.labels import active_language


def url(route: str, language: str | None = None) -> str:
    return _url_in(route, language or active_language())


@cache
def _url_in(route: str, language: str) -> str:
    with translation.override(language):
        return reverse(route)


def link(query: Mapping[str, str], changes: Mapping[str, str | None] | None = None) -> str:
    """The query with some parameters changed; None removes one."""
    merged = {**query, **(changes or {})}
    return "?" + urlencode({k: v for k, v in merged.items() if v is not None}, safe=":,/")


def swapped(query: Mapping[str, str]) -> str:
    other = {"a-": "b-", "b-": "a-"}
    return link({other.get(name[:2], name[:2]) + name[2:]: text for name, text in query.items()})


def moved_to(person: Person, birth: Birth) -> dict[str, str | None]:
    """The changes that give a person another moment of birth."""
    repeated = len(offsets_at(birth.zone, birth.wall)) == 2
    changes = {"time": clock_time(birth.wall), "fold": str(birth.wall.fold) if repeated else None}
    if (day := birth.date) != person.birth.date:
        changes |= {"year": str(day.year), "month": str(day.month), "day": str(day.day)}
        changes |= {"calendar": None, "leap": None}
    return {f"{person.who}-{name}": text for name, text in changes.items()}
