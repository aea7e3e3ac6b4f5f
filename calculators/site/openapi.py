"""`/openapi.json`, from the registry: parameters from forms, schemas from typed results."""

import json
import re
from functools import lru_cache
from importlib.metadata import version
from urllib.parse import parse_qsl

import msgspec
from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse

from calculators.births.forms.party import PartyForm
from calculators.forms.base import QueryForm
from calculators.forms.fields import OptionField
from calculators.forms.problems import problems
from calculators.pages.page import Resource
from calculators.pages.parameters import parameters
from calculators.pages.responses import ErrorsJson, HealthJson
from calculators.site.registry import PAGES, RESOURCES
from calculators.storage.owned import site
from calculators.text import edits
from calculators.text.active import active_language

Json = dict[str, object]

_TEXT: Json = {"type": "string"}
_INTRODUCTION = (
    "Compatibility calculators that show their work. These are traditions, not predictions. "
    "Every parameter is text, read as people type it. Ids and characters are the same in every "
    "language; labels and messages are in the language of the server's prefix."
)
_MEANINGS = {  # Of a person's parameters, where the form's label does not say enough.
    "?-year": "The year of birth, or the whole date. Needed, unless there are pillars.",
    "?-time": "Such as 14:30, or a double hour. Empty when unknown.",
    "?-leap": "`on` for a leap month of a lunar calendar.",
    "?-fold": "`0` or `1`: the first or second of a time that the clocks showed twice.",
    "?-zone": "An IANA name, or an offset such as +08:00. It overrides the town's.",
    "?-longitude": "Degrees east. It overrides the town's.",
    "?-moment": "The clock time within a double hour. The `set` of a choice may give it.",
    "?-for": "The birth that an answer was given for. The `set` of a choice may give it.",
}
_REFUSALS = {
    "400": "Bad input, by parameter. Where an error has `choices`, adding the `set` of one to the "
    "query answers it.",
    "414": "The query is too long.",
    "503": "The site is busy. Try again after `Retry-After` seconds.",
}


def view(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_encoded(active_language(), edits.version()), "application/json")


@lru_cache(maxsize=len(settings.LANGUAGES))
def _encoded(language: str, edition: int) -> bytes:
    document = json.loads(json.dumps(_document(language)), object_hook=_tuple_as_list)
    return msgspec.json.encode(document)


def _tuple_as_list(schema: Json) -> Json:
    """Not every tool reads `prefixItems`: schemathesis stops at it. The length stays fixed."""
    if members := schema.pop("prefixItems", None):
        schema["items"] = {"anyOf": members}
    return schema


def _document(language: str) -> Json:
    shown = (each for each in RESOURCES if each.calculator not in site().hidden)
    resources = [each for each in shown if each.route.endswith(".json")]
    (errors, health, *results), schemas = msgspec.json.schema_components(
        [ErrorsJson, HealthJson, *(each.schema for each in resources)],
        ref_template="#/components/schemas/{name}",
        schema_hook=lambda untyped: {"description": "Any value."},
    )
    paths = {
        f"/{each.route}": {"get": _described(each, result)}
        for each, result in zip(resources, results, strict=True)
    }
    paths["/healthz"] = {"get": _operation("healthz", health) | {"servers": [{"url": "/"}]}}
    paths["/openapi.json"] = {"get": _operation("openapi", {"type": "object"})}
    servers = [
        {"url": "/" if code == settings.LANGUAGE_CODE else f"/{code}", "description": name}
        for code, name in sorted(site().languages.items(), key=lambda each: each[0] != language)
    ]
    refusals = {status: _response(text, errors) for status, text in _REFUSALS.items()}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": site().name,
            "version": version("compatsite"),
            "description": _INTRODUCTION,
        },
        "servers": servers,
        "paths": paths,
        "components": {"schemas": schemas, "responses": refusals},
    }


def _described(resource: Resource, result: Json) -> Json:
    name = resource.name.removesuffix(".json")
    operation = _operation(name, result) | {
        "tags": [resource.calculator or "site"],
        "parameters": _query(resource.form, resource.examples) if resource.form else [],
    }
    if page := PAGES.get(name):
        operation |= {"summary": str(page.title()), "description": str(page.description())}
    return operation


def _operation(name: str, result: Json) -> Json:
    refusals = {status: {"$ref": f"#/components/responses/{status}"} for status in _REFUSALS}
    return {"operationId": name, "responses": {"200": _response("The result.", result), **refusals}}


def _response(description: str, schema: Json) -> Json:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _query(form: type[QueryForm], examples: tuple[str, ...]) -> list[Json]:
    example = dict(parse_qsl(examples[0])) if examples else {}
    required = _required(form)
    return [
        {
            "name": name,
            "in": "query",
            "description": _MEANINGS.get(re.sub("^[a-l]-", "?-", name), str(field.label or name)),
            "required": name in required,
            "schema": _one_of(*field.choices) if isinstance(field, OptionField) else _TEXT,
            **({"example": example[name]} if name in example else {}),
        }
        for name, field in parameters(form).items()
        if not isinstance(field.widget, forms.HiddenInput)
    ]


def _required(form: type[QueryForm]) -> set[str]:
    """What an empty query lacks. A birth needs no one parameter, since pillars may replace it."""
    empty = form({})
    return set() if isinstance(empty, PartyForm) or empty.is_valid() else set(problems(empty))


def _one_of(*values: str) -> Json:
    return _TEXT | {"enum": values}
