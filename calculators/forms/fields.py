"""Fields that take text as people type it."""

import re
import unicodedata
from collections.abc import Callable
from enum import StrEnum
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.functional import lazy

from calculators.text.lookup import worded

FIELD_LIMIT = 200  # Characters.
_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0")
_ACCENTS = re.compile("[\u0300-\u036f]")


def later(key: str) -> str:
    """A text that is looked up when it is shown, in that request's language."""
    return lazy(worded, str)(key)


def tidy(text: str) -> str:
    """Full-width forms made plain, invisible marks dropped, and spaces evened out."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
        text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    return " ".join(text.split())


def without_accents(text: str) -> str:
    """Pinyin without its tones. Hangul stays whole."""
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))


class TextField(forms.Field):
    """Text, tidied and handed to a parser. It is required when `missing` words that error."""

    def __init__(
        self,
        parse: Callable[[str], Any],
        *,
        missing: str | None = None,
        tidied: Callable[[str], str] = tidy,
        limit: int = FIELD_LIMIT,
        **options: Any,
    ) -> None:
        messages = None if missing is None else {"required": missing}
        super().__init__(required=missing is not None, error_messages=messages, **options)
        self.parse, self.tidied, self.limit = parse, tidied, limit

    def to_python(self, value: str | None) -> Any:
        if not value:
            return None
        check_length(value, "too-long", self.limit)
        text = self.tidied(value)
        return self.parse(text) if text else None


class OptionField(TextField):
    """One of an enum's values, in any letter case. Left empty, it gives its `initial`."""

    def __init__(self, choices: type[StrEnum], **options: Any) -> None:
        super().__init__(self._choose, **options)
        self.choices = choices

    def to_python(self, value: str | None) -> Any:
        return super().to_python(value) or self.initial

    def _choose(self, text: str) -> StrEnum:
        try:
            return self.choices(text.lower())
        except ValueError:
            raise not_one_of(*self.choices) from None


class TickField(TextField):
    """A checkbox, which a link may spell in several ways."""

    def __init__(self, **options: Any) -> None:
        super().__init__(self._read, **options)

    def is_ticked(self, text: str) -> bool:
        return tidy(text).lower() in _ON

    def _read(self, text: str) -> bool:
        if text.lower() not in _ON + _OFF:
            raise not_one_of("on", "off")
        return self.is_ticked(text)


def check_length(text: str, code: str, limit: int = FIELD_LIMIT) -> None:
    if len(text) > limit:
        message = worded("form.problem.too-long.label", limit=limit)
        raise ValidationError(message, code)


def not_one_of(*choices: str) -> ValidationError:
    message = worded("form.problem.not-one-of.label", choices=", ".join(choices))
    return ValidationError(message, "invalid_choice")


def excuse_missing(form: forms.Form, *names: str) -> None:
    """While a form is cleaned: another field stands in for these required ones."""
    for name in names:
        if form.has_error(name, "required"):
            del form.errors[name]
            form.cleaned_data[name] = None
