"""The addresses of pages. A query to go with one comes from `births.query`."""

from functools import cache

from django.urls import reverse

from calculators.engines.cycle import Pillar
from calculators.text.active import active_language, speaking
from calculators.text.characters import spelled


def url(name: str, language: str | None = None, /, **arguments: str) -> str:
    """Only fixed addresses are kept: an argument may be a visitor's token."""
    language = language or active_language()
    return _reversed(name, language, **arguments) if arguments else _fixed(name, language)


def glossary(term: str) -> str:
    return f"{url('glossary')}#{term}"


def day_pillar_url(pillar: Pillar) -> str:
    return url("day-pillar", pillar=spelled(str(pillar)).replace("-", ""))


def _reversed(name: str, language: str, /, **arguments: str) -> str:
    with speaking(language):
        return reverse(name, kwargs=arguments)


_fixed = cache(_reversed)
