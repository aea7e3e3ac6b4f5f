"""What the owner has added to the site: pages, images and a colour."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import register_converter
from django.urls.converters import SlugConverter
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from calculators.pages.links import url
from calculators.pages.page import Page
from calculators.site.frame import Frame
from calculators.site.sent import origin_of
from calculators.storage import colours
from calculators.storage.owned import site
from calculators.text import edits

_for_ever = cache_control(public=True, max_age=365 * 86400, immutable=True)


class OwnPage(Page):
    """All of the owner's pages. Their words are the owner's, so they have no copy key."""

    def title(self, **arguments: str) -> Any:
        return site().pages[arguments["address"]].title

    def description(self, **arguments: str) -> Any:
        return site().pages[arguments["address"]].description


OWN_PAGE = OwnPage(name="own", route="<published:address>/", template="own.jinja", copy="")


class Published(SlugConverter):
    """Matches the address of a published page, or one that it used to have, and nothing else."""

    def to_python(self, value: str) -> str:
        if value not in site().pages and not edits.current().detours.get(value):
            raise ValueError
        return value


register_converter(Published, "published")


def page(request: HttpRequest, described: Page, address: str) -> HttpResponse:
    if address not in site().pages:  # Not for good, since another page may take the address.
        return redirect(url(described.name, address=edits.current().detours[address]))
    frame = Frame(described, {"address": address}, origin=origin_of(request))
    context = {"frame": frame, "page": described, "entry": site().pages[address]}
    return render(request, described.template, context)


@require_safe
@_for_ever
def stylesheet(request: HttpRequest, accent: str) -> HttpResponse:
    return HttpResponse(colours.stylesheet(f"#{accent}"), "text/css")


@require_safe
@_for_ever
def image(request: HttpRequest, digest: str) -> HttpResponse:
    if not (content := edits.current().images.get(digest)):
        raise Http404
    return HttpResponse(content, "image/png")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(site().icon or static("favicon.svg"))
