from collections.abc import Callable

from django.http import HttpResponse
from django.urls import URLResolver, include, path
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from calculators.registry import CALCULATORS
from calculators.views import calculator as views
from calculators.views import contracts, site


def _read_only(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Any other method gets a plain 405, with its body unread."""
    return csrf_exempt(require_safe(view))


def _routes(calculator: views.Calculator) -> URLResolver:
    shared = (
        ("", views.page, "form"),
        ("result.json", views.result_json, "result"),
        ("how-it-works/", views.explanation, "how-it-works"),
        ("contract.json", contracts.contract, "contract"),
        ("engine.txt", contracts.engine, "engine"),
    )
    routes = [
        path(route, _read_only(view), {"calculator": calculator}, name=name)
        for route, view, name in shared
    ] + [
        path(route, _read_only(view), name=route.rstrip("/"))
        for route, view in calculator.more_routes.items()
    ]
    return path(f"{calculator.slug}/", include((routes, calculator.key)))


urlpatterns = [
    path("", _read_only(site.home), name="home"),
    path("places.json", _read_only(site.places), name="places"),
    *map(_routes, CALCULATORS),
]
