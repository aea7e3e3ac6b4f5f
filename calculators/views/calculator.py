"""The description of a calculator, and the views that every calculator gets from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from calculators.forms.base import CalculatorForm

Context = dict[str, Any]
View = Callable[[HttpRequest], HttpResponse]


@dataclass(frozen=True)
class Calculator:
    key: str  # Names its routes, its folder of templates and its file of copy.
    name: str  # For the admin.
    slug: str
    form: type[CalculatorForm]
    result: Callable[[Any], Context]  # From a valid form, for result.jinja,
    result_json: Callable[[Any], Context]  # and for result.json.
    explanation: Callable[[], Context]
    contract: Callable[[], Context]  # Its own part of contract.json.
    sources: tuple[str, ...]  # The modules of `engines` that it runs on.
    example: str  # A query.
    more_examples: tuple[str, ...] = ()  # Queries that show editors the texts that `example` lacks.
    more_routes: Mapping[str, View] = field(default_factory=dict)
    documents: tuple[str, ...] = ("how-it-works",)  # The routes for the sitemap, beside the form.


def page(request: HttpRequest, calculator: Calculator) -> HttpResponse:
    form = calculator.form(request.GET)
    if not form.fields.keys() & request.GET.keys():
        form = calculator.form()
    context = {"calculator": calculator, "form": form, "query": form.query}
    if form.is_valid():
        return render(request, f"{calculator.key}/result.jinja", context | calculator.result(form))
    return render(request, "calculator.jinja", context)


def result_json(request: HttpRequest, calculator: Calculator) -> HttpResponse:
    form = calculator.form(request.GET)
    if not form.is_valid():
        return json_response({"errors": form.errors.get_json_data()}, status=400)
    return json_response(calculator.result_json(form))


def explanation(request: HttpRequest, calculator: Calculator) -> HttpResponse:
    context = {"calculator": calculator, **calculator.explanation()}
    return render(request, f"{calculator.key}/how-it-works.jinja", context)


def json_response(data: Context, status: int = 200) -> HttpResponse:
    return JsonResponse(data, status=status, json_dumps_params={"ensure_ascii": False})
