"""Where each text appears, found by drawing example pages and noting what they say."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from django.http import HttpRequest, QueryDict
from django.urls import resolve
from django.utils import translation

from calculators.copy.lookup import Said, recording
from calculators.copy.shipped import ENGLISH
from calculators.readings.links import url
from calculators.registry import CALCULATORS


@dataclass(frozen=True)
class Page:
    title: str
    route: str
    query: str = ""

    def url(self, language: str) -> str:
        return url(self.route, language) + (f"?{self.query}" if self.query else "")

    def says(self, language: str) -> Said:
        request = HttpRequest()
        request.method, request.META["HTTP_HOST"] = "GET", "localhost"
        request.GET.update(QueryDict(self.query))
        with translation.override(language), recording() as said:
            request.path = url(self.route)
            match = request.resolver_match = resolve(request.path)
            match.func(request, **match.kwargs)
        return said


def pages() -> Iterator[Page]:
    yield Page("Home page", "home")
    for calculator in CALCULATORS:
        name, key = calculator.name, calculator.key
        yield Page(f"{name} form", f"{key}:form")
        for query in (calculator.example, *calculator.more_examples):
            yield Page(f"{name} result", f"{key}:form", query)
        for route in calculator.documents:
            yield Page(f"{name} {route.replace('-', ' ')}", f"{key}:{route}")
        yield Page(f"{name} contract.json", f"{key}:contract")


@cache
def appearances() -> dict[str, list[Page]]:
    """For each key, one page of each kind that shows it."""
    found: dict[str, dict[str, Page]] = {}
    for page in pages():
        for key in page.says(ENGLISH):
            found.setdefault(key, {}).setdefault(page.title, page)
    return {key: list(by_title.values()) for key, by_title in found.items()}


def real_values(key: str, language: str) -> Mapping[str, object]:
    return appearances()[key][0].says(language)[key]
