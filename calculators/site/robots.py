"""robots.txt. Some crawlers obey the first rule that matches, and some the longest."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from calculators.pages.links import url
from calculators.site.registry import PAGES
from calculators.storage.owned import site


@require_safe
def view(request: HttpRequest) -> HttpResponse:
    rules = [
        f"{rule}: {url(page.name, language)}{beginning}"
        for language in site().languages
        for page in PAGES.values()
        for rule, beginning in page.crawling()
    ]
    sitemap = request.build_absolute_uri(reverse("sitemap"))
    lines = ["User-agent: *", "Disallow: /admin/", *rules, f"Sitemap: {sitemap}", ""]
    return HttpResponse("\n".join(lines), content_type="text/plain")
