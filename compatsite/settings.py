"""Settings. docs/deployment.md lists the environment variables."""

import os
from datetime import timedelta
from pathlib import Path

from calculators import languages
from compatsite import environment

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout, beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

# Pillow reads this on import. In its 16 MB blocks, tall pictures leave a worker 6 MB larger.
os.environ.setdefault("PILLOW_BLOCK_SIZE", "64k")

COMPATSITE_HOME = environment.home()
SECRET_KEY = environment.secret_key(COMPATSITE_HOME)
DEBUG = environment.flag("COMPATSITE_DEBUG")
ALLOWED_HOSTS = environment.hosts()
_HTTPS = environment.flag("COMPATSITE_HTTPS")  # Only a proxy can end HTTPS, so there is one.
COMPATSITE_PROXIES = environment.count("COMPATSITE_PROXIES", default=1 if _HTTPS else 0)
DATABASES = {"default": environment.database(COMPATSITE_HOME)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

ROOT_URLCONF = "compatsite.urls"
WSGI_APPLICATION = "compatsite.wsgi.application"
INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "calculators",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "compatsite.static.middleware",
    "django.middleware.gzip.GZipMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "compatsite.middleware.ContentPolicyMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "compatsite.languages.LanguageMiddleware",
    "compatsite.middleware.GuardMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "calculators.editing.rescue.DraftRescueMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
]
TEMPLATES = [
    {  # The public pages: Jinja draws a result several times faster, and has macros.
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [_ASSETS / "templates"],
        "OPTIONS": {"environment": "calculators.site.jinja.environment"},
    },
    {  # The admin.
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_PACKAGE.parent / "calculators" / "templates"],  # Ahead of Django's own.
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [
    _ASSETS / "static",
    *((code, languages.FOLDER / code / "static") for code in languages.LANGUAGES),
]
STATIC_ROOT = COMPATSITE_HOME / "collected-static"
WHITENOISE_ALLOW_ALL_ORIGINS = False
STORAGES = {"staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}}

LANGUAGE_CODE = "en"
LANGUAGES = [(code, language.name) for code, language in languages.LANGUAGES.items()]
TIME_ZONE = "UTC"

# Django's default referrer policy hands the query to static files; "no-referrer" breaks the
# admin's CSRF check.
SECURE_REFERRER_POLICY = "strict-origin"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_METHODS = ["GET", "HEAD"]
CORS_URLS_REGEX = r"(?!/admin/).*\.json$|/healthz$"
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = "/admin/"
CSRF_FAILURE_VIEW = "compatsite.middleware.failed_csrf_check"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
if _HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 86400
    # Django asks for includeSubDomains and preload, which would bind the owner's other sites.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
# By name alone, a stranger could lock an editor out; by address alone, a colleague could.
AXES_CLIENT_IP_CALLABLE = "compatsite.addresses.client_address"
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_COOLOFF_MESSAGE = "Too many failed logins. Try again in ten minutes."
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "private": {
            "()": "compatsite.logs.PrivateFormatter",
            "fmt": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {"tokens": {"()": "compatsite.logs.WithoutTokens"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "private"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # Django's warnings quote unknown paths, and its development server logs whole queries.
        "django": {"handlers": [], "level": "ERROR"},
        "django.request": {"filters": ["tokens"]},
        "django.server": {"handlers": [], "level": "CRITICAL"},
        "calculators": {"level": "INFO"},
        "compatsite": {"level": "INFO"},
    },
}
