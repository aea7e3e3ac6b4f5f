"""What all calculator forms share."""

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from calculators.language.labels import _

FIELD_LIMIT = 200  # Characters.


class TypedField(forms.Field):
    """Text, tidied and handed to a parser. `missing` words the error of a required field."""

    def __init__(self, parse: Callable[[str], Any], missing: Callable[[], str] | None = None):
        super().__init__(required=missing is not None)
        self.parse, self.missing = parse, missing

    def clean(self, value: str | None) -> Any:
        check_length(value or "", "too-long")
        if text := tidy(value or ""):
            return self.parse(text)
        if self.missing:
            raise ValidationError(self.missing(), "required")
        return None


def check_length(text: str, code: str) -> None:
    if len(text) > FIELD_LIMIT:
        message = _("This is too long. Use at most {limit} characters.", limit=FIELD_LIMIT)
        raise ValidationError(message, code)


def tidy(text: str) -> str:
    """Full-width forms made plain, invisible marks dropped, and spaces evened out."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
        text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    return " ".join(text.split())


@cache
def choice_field(choices: type[StrEnum]) -> TypedField:
    def parse(text: str) -> StrEnum:
        try:
            return choices(text.lower())
        except ValueError:
            raise not_one_of(*choices) from None

    return TypedField(parse)


def not_one_of(*choices: str) -> ValidationError:
    message = _("Choose one of these: {choices}.", choices=", ".join(choices))
    return ValidationError(message, "invalid_choice")


def fault(field: str, message: str, code: str) -> ValidationError:
    """An error that is found between fields, and laid at one of them."""
    return ValidationError({field: ValidationError(message, code)})


@dataclass(frozen=True)
class Offer:
    """An answer that an error proposes."""

    value: str
    label: str


class CalculatorForm(forms.Form):
    """Templates draw the fields by hand, from `shown`, `errors` and `offers`."""

    def __init__(self, data: Mapping[str, str] | None = None) -> None:
        super().__init__(data)
        self.offers: dict[str, list[Offer]] = {}

    @property
    def query(self) -> dict[str, str]:
        """The parameters that stand for this form in a link."""
        return {name: self.data[name] for name in self.fields if name in self.data}

    @property
    def shown(self) -> Mapping[str, str]:
        """What to put in the fields."""
        return self.query

    def field_label(self, name: str) -> str:
        """The field's name in the summary of errors."""
        raise NotImplementedError
