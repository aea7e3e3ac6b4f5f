"""gettext with `{placeholders}`, for labels and errors."""

from django.utils.translation import gettext

from calculators.language.placeholders import fill


def _(message: str, /, **values: object) -> str:
    return fill(gettext(message), values)
