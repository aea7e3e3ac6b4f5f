"""The pages that belong to no one calculator."""

from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse

from calculators.copy import edits
from calculators.forms.base import FIELD_LIMIT
from calculators.language.labels import active_language
from calculators.places.search import suggest
from calculators.registry import CALCULATORS
from calculators.views.calculator import json_response


def home(request: HttpRequest) -> HttpResponse:
    return render(request, "home.jinja")


def places(request: HttpRequest) -> HttpResponse:
    """Suggestions while a town is being typed."""
    text = request.GET.get("q", "")
    towns = suggest(text) if len(text) <= FIELD_LIMIT else ()
    listed = [{"name": town.full_name, "label": town.label(active_language())} for town in towns]
    return json_response({"places": listed})


def health(request: HttpRequest) -> HttpResponse:
    """Always 200: without its database, a server still answers visitors."""
    return json_response({"status": "ok", "database": edits.database_reachable()})


def robots(request: HttpRequest) -> HttpResponse:
    sitemap = request.build_absolute_uri(reverse("sitemap"))
    rules = f"User-agent: *\nDisallow: /admin/\nSitemap: {sitemap}\n"
    return HttpResponse(rules, content_type="text/plain")


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("favicon.svg"))


class Pages(Sitemap):  # type: ignore[type-arg]
    i18n = alternates = True

    def items(self) -> list[str]:
        routes = (f"{c.key}:{route}" for c in CALCULATORS for route in ("form", *c.documents))
        return ["home", *routes]

    def location(self, item: str) -> str:
        return reverse(item)
