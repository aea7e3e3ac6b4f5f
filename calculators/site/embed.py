"""A calculator's bare form, for a frame on the owner's other site. Its result opens here."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.clickjacking import xframe_options_exempt

from calculators.pages.links import url
from calculators.pages.page import Need, Page
from calculators.site.frame import Frame
from calculators.site.menu import NEEDS
from calculators.site.policy import content_policy
from calculators.storage.owned import site
from calculators.text.active import speaking

ROUTE = "embed/"
EMBEDDED = {f"{page.name}.embed": page for page in NEEDS if page.form}  # By route's name.
# A frame cannot grow with what it holds. These hold a folded form that is 320 px wide.
_SHORT_PX = 500
_BIRTHS_PX = {Need.COUPLE: 860, Need.DATE: 1240, Need.FAMILY: 1240}


@dataclass(frozen=True)
class Snippet:
    title: str
    path: str
    height: int


@xframe_options_exempt  # That header cannot name a site; the policy below does.
def view(request: HttpRequest, described: Page) -> HttpResponse:
    assert described.form
    context = {"page": described, "frame": Frame(described), "form": described.form()}
    response = render(request, "embed.jinja", context | {"shown": {}, "problems": {}})
    allowed = " ".join(site().embedders) or "'none'"
    response["Content-Security-Policy"] = content_policy(frame_ancestors=allowed)
    return response


def snippets() -> dict[str, list[Snippet]]:
    """Of all that is shown, by the name of its language."""
    return {name: _snippets_in(code) for code, name in site().languages.items()}


def _snippets_in(language: str) -> list[Snippet]:
    with speaking(language):
        return [
            Snippet(str(page.title()), url(name), _height(page))
            for name, page in EMBEDDED.items()
            if page.calculator not in site().hidden
        ]


def _height(page: Page) -> int:
    if page.form and page.form().people:
        return _BIRTHS_PX.get(NEEDS[page], _SHORT_PX)
    return _SHORT_PX
