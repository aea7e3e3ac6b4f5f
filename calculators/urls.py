from django.urls import URLResolver, include, path
from django.views.decorators.http import require_safe

from calculators.registry import CALCULATORS
from calculators.views import calculator as views
from calculators.views import contracts, site


def _routes(calculator: views.Calculator) -> URLResolver:
    shared = (
        ("", views.page, "form"),
        ("result.json", views.result_json, "result"),
        ("how-it-works/", views.explanation, "how-it-works"),
        ("contract.json", contracts.contract, "contract"),
        ("engine.txt", contracts.engine, "engine"),
    )
    routes = [
        path(route, require_safe(view), {"calculator": calculator}, name=name)
        for route, view, name in shared
    ] + [
        path(route, require_safe(view), name=route.rstrip("/"))
        for route, view in calculator.more_routes.items()
    ]
    return path(f"{calculator.slug}/", include((routes, calculator.key)))


urlpatterns = [
    path("", require_safe(site.home), name="home"),
    path("places.json", require_safe(site.places), name="places"),
    *map(_routes, CALCULATORS),
]
