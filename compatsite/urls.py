from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.urls import include, path, re_path

from calculators.site import errors, own, robots, sitemap
from compatsite import health, languages

urlpatterns = [
    path("admin/", include("calculators.editing.urls")),
    path("admin/", admin.site.urls),
    re_path(r"^brand/(?P<accent>[0-9a-f]{6})\.css\Z", own.stylesheet),
    path("brand/<slug:digest>.png", own.image),
    path("healthz", health.view),
    path("robots.txt", robots.view),
    path("favicon.ico", own.favicon),
    path("sitemap.xml", sitemap.view, name="sitemap"),
    re_path("^en/", languages.without_prefix),
    *i18n_patterns(path("", include("calculators.site.urls")), prefix_default_language=False),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
