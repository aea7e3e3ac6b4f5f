"""The two views whose query is sealed in their path: a reading, and an invitation."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.cache import cache_control

from calculators.births.forms.party import PartyForm
from calculators.engines.conventions import Scenario
from calculators.features.group.asked import rekeyed
from calculators.features.share.invitations import ANSWER_FORMS
from calculators.features.share.readings import TELLINGS
from calculators.features.share.tokens import seal, unseal
from calculators.features.share.views import SEALED
from calculators.forms.problems import problems
from calculators.forms.query import Query
from calculators.pages.links import url
from calculators.pages.page import Page
from calculators.pages.parameters import parameters
from calculators.site.frame import Frame
from calculators.site.registry import PAGES
from calculators.site.sent import origin_of, sent_in
from calculators.storage.owned import site

_ANSWERED = "answered"  # In a sealed query: the page asks to be sent back.


@cache_control(private=True)
def reading(request: HttpRequest, described: Page, token: str) -> HttpResponse:
    kind, query = unseal(token) or ("", {})
    if kind not in TELLINGS or not (form := _read(kind, query)):
        return _broken(request)
    telling = TELLINGS[kind]
    frame = replace(_frame(request, described, token), result=telling.read(form))
    context = {"page": PAGES[kind], "frame": frame, "result": frame.result}
    return _drawn(request, telling.template, context | {"answered": _ANSWERED in query})


@cache_control(private=True)
def invitation(request: HttpRequest, described: Page, token: str) -> HttpResponse:
    """An answer ends on the sealed reading, so that the address to send back holds no birth."""
    kind, sealed = unseal(token) or ("", {})
    if kind not in ANSWER_FORMS or not _read(kind, sealed):
        return _broken(request)
    answer_form = ANSWER_FORMS[kind]
    options = {name: sealed[name] for name in answer_form.options if name in sealed}
    # A question may be answered with another relationship or clock, so these may be sent too.
    typed = {
        name: text for name, text in sent_in(request).items() if name in parameters(answer_form)
    }
    form = answer_form(options | typed if typed else None)
    if form.is_valid():
        form.ask_about_children()
    if form.is_valid():
        return _answered(request, sealed, form)
    context = {
        "page": described,
        "frame": replace(_frame(request, described, token), query=typed),
        "form": form,
        "problems": problems(form),
        "shown": options | typed,
        "scenario": getattr(form, "cleaned_data", options).get("scenario") or Scenario.MARRIAGE,
        "inviter": sealed.get("a-name"),
    }
    return _drawn(request, described.template, context)


def _answered(request: HttpRequest, sealed: Query, form: PartyForm) -> HttpResponse:
    inviter = {name: text for name, text in sealed.items() if name.startswith("a-")}
    # A party of one spells its person as the first.
    answer = rekeyed(form.query(), {"a": "b"})
    token = seal(form.tradition.key, inviter | answer | {_ANSWERED: "yes"})
    assert token  # The key that opened the invitation is still held.
    return HttpResponseRedirect(url(SEALED.name, token=token))


def _read(kind: str, query: Query) -> PartyForm | None:
    """None if its calculator is hidden, or if today's form would have to ask something."""
    page = PAGES[kind]
    if not page.form or page.calculator in site().hidden:
        return None
    form = page.form(query)
    assert isinstance(form, PartyForm)
    if form.is_valid():
        form.ask_about_children()
    return form if form.is_valid() else None


def _frame(request: HttpRequest, described: Page, token: str) -> Frame:
    return Frame(described, {"token": token}, origin=origin_of(request))


def _broken(request: HttpRequest) -> HttpResponse:
    return _drawn(request, "share/broken.jinja", {}, status=404)


def _drawn(
    request: HttpRequest, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    response = render(request, template, context, status=status)
    response["Vary"] = "Accept-Language"  # For the offer of another language.
    response["X-Robots-Tag"] = "noindex"
    return response
