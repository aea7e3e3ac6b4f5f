"""Error pages. None of them repeats the address, which may hold what a visitor typed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from calculators.pages.responses import ErrorJson, ErrorsJson, json_response
from calculators.text.lookup import worded

QUERY_LIMIT = 16_384  # Bytes.


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = worded("site.error.unreadable-help.label")
    return _error(request, 400, worded("site.error.unreadable.label"), text)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = worded("site.error.missing-help.label")
    return _error(request, 404, worded("site.error.missing.label"), text)


def too_long(request: HttpRequest) -> HttpResponse:
    text = worded("site.error.too-long-help.label", limit=QUERY_LIMIT)
    return _error(request, 414, worded("site.error.too-long.label"), text)


def server_error(request: HttpRequest) -> HttpResponse:
    text = worded("site.error.crash-help.label")
    return _error(request, 500, worded("site.error.crash.label"), text)


def _error(request: HttpRequest, status: int, title: str, text: str) -> HttpResponse:
    if request.path.endswith(".json"):
        return json_response(ErrorsJson({"__all__": [ErrorJson(str(status), text)]}), status)
    return render(request, "errors/error.jinja", {"title": title, "text": text}, status=status)
