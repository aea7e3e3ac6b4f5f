"""gettext with `{placeholders}`, for labels and errors."""

from django.conf import settings
from django.utils.translation import get_language, gettext

from calculators.language.placeholders import fill


def active_language() -> str:
    return get_language() or settings.LANGUAGE_CODE


def _(message: str, /, **values: object) -> str:
    return fill(gettext(message), values)
