"""What holds for every request."""

from collections.abc import Callable

from django.db import DataError
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.utils.cache import patch_cache_control
from django.views.csrf import csrf_failure

from calculators.site import errors
from calculators.site.policy import content_policy
from calculators.site.sent import origin_of
from compatsite import health, refusals

BODY_LIMIT = 1_000_000  # Bytes.


def is_admin(path: str) -> bool:
    return path.startswith("/admin/")


class ContentPolicyMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        response.headers.setdefault("Content-Security-Policy", content_policy())
        return response


class GuardMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        query = request.META.get("QUERY_STRING", "")
        if len(query) > errors.QUERY_LIMIT:
            return errors.too_long(request)
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > BODY_LIMIT:  # Django puts no limit on uploads.
            return refusals.too_large()
        if request.path_info == "/healthz":  # Before the Host is checked: probes send any.
            return health.view(request)
        if not is_admin(request.path_info):
            request.COOKIES = {}  # Django would answer a malformed one with a cookie of its own.
        response = self.get_response(request)
        if query:  # It may hold names and births: keep it out of shared caches and indexes.
            patch_cache_control(response, private=True)
            if not response.get("Content-Type", "").startswith("text/html"):  # Pages decide.
                response["X-Robots-Tag"] = "noindex"
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """PostgreSQL takes no NUL, whether it came in an address, a field or a cookie."""
        if isinstance(error, DataError) and "NUL" in str(error):
            return errors.bad_request(request, error)
        return None


def failed_csrf_check(request: HttpRequest, reason: str = "") -> HttpResponse:
    if not is_admin(request.path_info):  # No public page takes a POST, with a token or without.
        return HttpResponseNotAllowed(["GET", "HEAD"])
    origin = request.headers.get("Origin", "")
    if origin.startswith("https://") and origin != origin_of(request):
        return refusals.undeclared_proxy(request)
    return csrf_failure(request, reason)
