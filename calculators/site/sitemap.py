"""Every page in every language. Django's sitemap would work out each address once for each pair
of languages, and keep visitors waiting meanwhile."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from calculators.pages.links import url
from calculators.site.registry import PAGES
from calculators.storage.owned import site


@require_safe
def view(request: HttpRequest) -> HttpResponse:
    shown = (page for page in PAGES.values() if page.calculator not in site().hidden)
    ours = [url(page.name, **arguments) for page in shown for arguments in page.addresses()]
    routes = [path.removeprefix(url("home")) for path in ours]
    routes += [f"{address}/" for address in site().pages]
    homes = {code: request.build_absolute_uri(url("home", code)) for code in site().languages}
    response = render(
        request, "sitemap.jinja", {"routes": routes, "homes": homes}, "application/xml"
    )
    response["X-Robots-Tag"] = "noindex"
    return response
