"""The form for a couple's wedding days."""

from collections.abc import Mapping
from typing import Any

from calculators.births.forms.dates import parse_year_in_range
from calculators.births.forms.party import BaziForm
from calculators.births.party import Party
from calculators.births.registers import REGISTERS, Register
from calculators.engines.conventions import Scenario
from calculators.engines.days import Mark
from calculators.features.almanac.forms import date_field
from calculators.features.weddings.asked import DaysAsked, Wish
from calculators.features.weddings.family import parse_family
from calculators.forms.fields import OptionField, TextField, later
from calculators.forms.problems import Choice, fault
from calculators.text.lookup import say, worded


def _wish(mark: Mark) -> OptionField:
    label = later(f"weddings.mark.{mark}.label")
    return OptionField(Wish, initial=Wish.ANY, label=label)


_FIELDS = {
    "year": TextField(parse_year_in_range, label=later("weddings.form.year.label")),
    **{str(mark): _wish(mark) for mark in Mark},
    "family": TextField(parse_family, label=later("weddings.form.family.label")),
    "day": date_field("day", "weddings.form.day.label"),
}


def days_asked(party: Party, given: Mapping[str, Any]) -> DaysAsked:
    wishes = {mark: given[mark] for mark in Mark if given[mark] is not Wish.ANY}
    return DaysAsked(party, given["year"], wishes, given["family"] or frozenset(), given.get("day"))


class WeddingsForm(BaziForm):
    marks = tuple(Mark)
    filters = ("year", *Mark)

    def __init__(self, data: Mapping[str, str] | None = None) -> None:
        super().__init__(data)
        self.fields |= _FIELDS

    def clean(self) -> None:
        super().clean()
        if REGISTERS[self.cleaned_data.get("scenario", Scenario.MARRIAGE)] is not Register.LOVE:
            choices = [
                Choice(str(say(f"bazi.scenario.{scenario}.label")), {"scenario": scenario})
                for scenario, register in REGISTERS.items()
                if register is Register.LOVE
            ]
            message = worded("weddings.form.couples-only.label")
            raise fault("scenario", message, "couples-only", choices)
        if not self.errors and all(p.is_valid() for p in self.people) and self.party.has_child:
            raise fault("scenario", worded("weddings.form.adults-only.label"), "couples-only")

    @property
    def value(self) -> DaysAsked:
        return days_asked(self.party, self.cleaned_data)

    def query(self) -> dict[str, str]:
        return self.value.query()
