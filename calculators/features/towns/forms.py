"""The beginning of a town's name, as it is being typed."""

from django import forms

from calculators.forms.base import QueryForm
from calculators.forms.fields import FIELD_LIMIT


class PlaceSearchForm(QueryForm):
    q = forms.Field(required=False)

    @property
    def value(self) -> str:
        """Text past the limit finds nothing, which is no error while someone types."""
        text: str = self.cleaned_data["q"] or ""
        return text if len(text) <= FIELD_LIMIT else ""

    def query(self) -> dict[str, str]:
        return {"q": self.value}
