"""The two views: query → form → value → result → template or JSON."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from calculators.births.forms.party import PartyForm
from calculators.forms.base import QueryForm
from calculators.forms.problems import problems
from calculators.pages.page import Page, Resource
from calculators.pages.parameters import parameters
from calculators.pages.responses import json_response, refusal
from calculators.site.frame import Frame
from calculators.site.sent import origin_of, sent_in


def page(request: HttpRequest, described: Page, **arguments: str) -> HttpResponse:
    frame = Frame(described, arguments, origin=origin_of(request))
    if described.form:
        template, frame, context = _asked(request, described, described.form, frame)
    else:
        result = described.read(**arguments) if described.read else None
        template, frame, context = described.template, replace(frame, result=result), {}
    context |= {"page": described, "frame": frame, "result": frame.result}
    response = render(request, template, context)
    response["Vary"] = "Accept-Language"  # For the offer of another language.
    if frame.query:
        response["X-Robots-Tag"] = "noindex"
    return response


def _asked(
    request: HttpRequest, described: Page, kind: type[QueryForm], frame: Frame
) -> tuple[str, Frame, dict[str, object]]:
    """The result; or else the form, which is empty, at fault, or opened by Edit."""
    sent = sent_in(request)
    typed = {name: text for name, text in sent.items() if name in parameters(kind)}
    form = kind(sent if typed else None)  # Tracking parameters alone are no query.
    editing = "edit" in sent
    if isinstance(form, PartyForm) and not editing and form.is_valid():
        form.ask_about_children()
    if not form.is_valid():
        if isinstance(form, PartyForm):
            form.await_absent()
            form.take_turns()
        context = {"form": form, "problems": problems(form), "shown": typed}
        return described.blank, replace(frame, query=typed), context

    frame = replace(frame, query=form.query())
    context = {"form": form, "problems": {}, "shown": frame.query}
    if editing:
        return described.blank, replace(frame, editing=True), context
    assert described.read
    return (
        described.template,
        replace(frame, result=described.read(form.value, **frame.arguments)),
        context,
    )


def resource(request: HttpRequest, described: Resource, **arguments: str) -> HttpResponse:
    values = []
    if described.form:
        form = described.form(sent_in(request))
        if not form.is_valid():
            return refusal(problems(form).values())
        values = [form.value]
    answer = described.read(*values, **arguments)
    return answer if isinstance(answer, HttpResponse) else json_response(answer)
