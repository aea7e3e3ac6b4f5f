"""contract.json, and the engine source that its hash is of."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from calculators import engines
from calculators.copy.lookup import say
from calculators.engines.calendars import FIRST_DAY, LAST_DAY
from calculators.engines.clocks import Clock
from calculators.forms.birth import BirthForm
from calculators.forms.person import PERSON_FIELDS
from calculators.views.calculator import Calculator, Context, json_response

BIRTH_SOURCES = ("cycle", "almanac", "calendars", "zones", "clocks", "charts", "boundaries")


def contract(request: HttpRequest, calculator: Calculator) -> HttpResponse:
    digest = sha256(_source(calculator.sources).encode()).hexdigest()
    return json_response(
        {
            "schemaVersion": 1,
            "slug": calculator.slug,
            "category": "compatibility",
            "kind": "implementation",
            "independentValidation": False,
            "implementationHash": digest,
            "provenance": str(say("site.contract.provenance")),
            "sourceFiles": [f"calculators/engines/{name}.py" for name in calculator.sources],
            "runtimeSource": reverse(f"{calculator.key}:engine"),
            "runtimeHash": digest,  # The source is what runs; nothing is built from it.
            "scope": str(say("site.contract.scope")),
            "externalEvidence": None,
            **calculator.contract(),
        }
    )


def engine(request: HttpRequest, calculator: Calculator) -> HttpResponse:
    return HttpResponse(_source(calculator.sources), content_type="text/plain; charset=utf-8")


def birth_inputs(form: type[BirthForm]) -> list[Context]:
    limits: dict[str, Context] = {
        "year": {"range": [FIRST_DAY, LAST_DAY]},
        "calendar": {"values": form.tradition.calendars, "default": form.tradition.calendars[0]},
        "leap": {"values": ["on"]},
        "fold": {"values": ["0", "1"]},
    }
    return [
        *(
            {"name": f"{who}-{name}", "required": field.required, **limits.get(name, {})}
            for who in "ab"
            for name, field in PERSON_FIELDS.items()
        ),
        {
            "name": "clock",
            "values": list(Clock),
            "default": form.tradition.solar_clock,
            "defaultWithoutLongitude": Clock.WALL,
        },
        *({"name": n, "values": list(type(d)), "default": d} for n, d in form.defaults.items()),
    ]


@cache
def _source(modules: tuple[str, ...]) -> str:
    folder = Path(engines.__file__).parent
    return "\n".join(f"# {m}.py\n{(folder / f'{m}.py').read_text('utf-8')}" for m in modules)
