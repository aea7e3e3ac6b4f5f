"""What holds for every request, whichever view answers it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control

from calculators.views import errors

BODY_LIMIT = 1_000_000  # Bytes.


class GuardMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        query = request.META.get("QUERY_STRING", "")
        if len(query) > errors.QUERY_LIMIT:
            return errors.too_long(request)
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > BODY_LIMIT:  # Django puts no limit on uploads.
            return HttpResponse("This request is too large.", "text/plain", status=413)
        response = self.get_response(request)
        if query:  # It may hold names and births: keep it out of shared caches and indexes.
            patch_cache_control(response, private=True)
            response["X-Robots-Tag"] = "noindex"
        return response
