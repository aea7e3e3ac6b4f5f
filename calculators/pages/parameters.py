"""The query parameters that a form reads."""

from collections.abc import Mapping
from functools import cache

from django import forms

from calculators.births.forms.party import PartyForm
from calculators.births.forms.person_fields import FIELDS
from calculators.forms.base import QueryForm


@cache
def parameters(form: type[QueryForm]) -> Mapping[str, forms.Field]:
    keys = form.keys if issubclass(form, PartyForm) else ""
    own = {field.html_name: field.field for field in form()}
    return {f"{key}-{name}": field for key in keys for name, field in FIELDS.items()} | own
