"""What holds for every request, whichever view answers it."""

from collections.abc import Callable

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control

from calculators.views import errors


class GuardMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        query = request.META.get("QUERY_STRING", "")
        if len(query) > errors.QUERY_LIMIT:
            return errors.too_long(request)
        response = self.get_response(request)
        if query:  # It may hold names and births: keep it out of shared caches and indexes.
            patch_cache_control(response, private=True)
            response["X-Robots-Tag"] = "noindex"
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Only the admin uses the database. When that is away, hand the editor's draft back."""
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        context = {"draft": request.POST.get("wording", "")}
        return render(request, "errors/database.jinja", context, status=503)
