"""The replay's stored report, as a page, as JSON, and as the list of its cases."""

import csv

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from calculators.readings.verification import LIMITATIONS, described
from calculators.replay.cases import cases
from calculators.verification import report as replay
from calculators.verification.comparison import engine_chart
from calculators.verification.figures import stored
from calculators.views.calculator import json_response


def page(request: HttpRequest) -> HttpResponse:
    context = {"report": stored()["replay"], "replay": replay, "limitations": LIMITATIONS}
    return render(request, "bazi/verification.jinja", context)


def report(request: HttpRequest) -> HttpResponse:
    return json_response(described(stored()["replay"]))


def cases_csv(request: HttpRequest) -> HttpResponse:
    scope = stored()["replay"]["scope"]
    response = HttpResponse(
        "\ufeff",  # Without it, Excel misreads the characters.
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="cases.csv"'},
    )
    rows = csv.writer(response)
    rows.writerow(["case", "kind", "a_utc8", "b_utc8", "a_pillars", "b_pillars"])
    for case in cases(scope["cases"], scope["seed"]):
        pillars = (" ".join(map(str, engine_chart(m).pillars.values())) for m in (case.a, case.b))
        rows.writerow([case.number, case.kind, case.a.isoformat(), case.b.isoformat(), *pillars])
    return response
