"""The forms of the pages that show a sheet."""

from collections.abc import Mapping

from calculators.births.forms.dates import parse_year_in_range
from calculators.births.forms.party import CONVENTIONS, BaziForm, PartyForm
from calculators.births.party import KEYS
from calculators.births.traditions import BAZI
from calculators.features.sheet.asked import Asked, View
from calculators.forms.fields import OptionField, TextField, later, not_one_of
from calculators.text.lookup import worded

_MONTHS = tuple(str(number) for number in range(1, 13))


def _parse_month(text: str) -> int:
    if text.removeprefix("0") not in _MONTHS:
        raise not_one_of(*_MONTHS)
    return int(text)


_AT_MONTH = TextField(_parse_month, label=later("sheet.passing.at-month.label"))


class ViewForm(PartyForm):
    view = OptionField(View, label=later("sheet.view.label"))

    @property
    def value(self) -> Asked:
        chosen = self.cleaned_data
        return Asked(self.party, chosen["view"], chosen.get("at"), chosen.get("at-month"))

    def query(self) -> dict[str, str]:
        return self.value.query()


class SheetForm(ViewForm):
    tradition = BAZI
    keys = KEYS[0]
    options = ("clock", "day-boundary", *CONVENTIONS)
    at = TextField(parse_year_in_range, label=later("sheet.passing.at.label"))

    def __init__(self, data: Mapping[str, str] | None = None) -> None:
        super().__init__(data)
        self.fields["at-month"] = _AT_MONTH

    def heading_of(self, key: str) -> str:
        return worded("form.field.birth.label")


class TwoSheetsForm(ViewForm, BaziForm):
    pass
