"""The report's form. A choice made on another tab comes along, so the report shows the same."""

from collections.abc import Mapping

from calculators.births.forms.party import BaziForm
from calculators.features.report.asked import ReportAsked
from calculators.features.sheet.asked import Asked
from calculators.features.sheet.forms import TwoSheetsForm
from calculators.features.weddings.forms import WeddingsForm, days_asked
from calculators.features.years.asked import YearsAsked
from calculators.features.years.forms import YearsForm
from calculators.pages.parameters import parameters

_CARRIED = {
    TwoSheetsForm: ("view",),
    YearsForm: ("from",),
    WeddingsForm: (*WeddingsForm.filters, "family"),
}


class ReportForm(BaziForm):
    carried = tuple(str(name) for names in _CARRIED.values() for name in names)

    def __init__(self, data: Mapping[str, str] | None = None) -> None:
        super().__init__(data)
        for form, names in _CARRIED.items():
            self.fields |= {str(name): parameters(form)[name] for name in names}

    @property
    def value(self) -> ReportAsked:
        given, party = self.cleaned_data, self.party
        return ReportAsked(
            Asked(party, given["view"]),
            YearsAsked(party, given["from"]),
            days_asked(party, given),
        )

    def query(self) -> dict[str, str]:
        return self.value.query()
