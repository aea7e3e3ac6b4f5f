"""The form for two births, which BaZi and Saju both extend."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar

from calculators.engines.calendars import Calendar
from calculators.engines.charts import DayBoundary
from calculators.engines.clocks import Clock
from calculators.forms.base import CalculatorForm, choice_field
from calculators.forms.couple import Couple, Person, Tradition
from calculators.forms.dates import NOT_LEAP
from calculators.forms.person import PERSON_FIELDS, PersonReader
from calculators.language.labels import _
from calculators.language.terms import terms


class BirthForm(CalculatorForm):
    tradition: ClassVar[Tradition]
    # The options that apply to both people, other than the clock, with their defaults.
    defaults: ClassVar[Mapping[str, StrEnum]] = {"day-boundary": DayBoundary.ZI_HOUR}

    couple: Couple  # Once the form is valid.

    def __init__(self, data: Mapping[str, str] | None = None) -> None:
        super().__init__(None if data is None else _with_picks(data))
        self.fields = {
            **{f"{who}-{name}": field for who in "ab" for name, field in PERSON_FIELDS.items()},
            "clock": choice_field(Clock),
            **{name: choice_field(type(default)) for name, default in self.defaults.items()},
        }

    def clean(self) -> dict[str, Any]:
        people = tuple(filter(None, map(self._read_person, "ab")))
        if not self.errors:
            clock = self.cleaned_data["clock"]
            self.couple = Couple(self.tradition, people, clock, self.chosen("day-boundary"))
        return self.cleaned_data

    def chosen(self, name: str) -> Any:
        return self.cleaned_data[name] or self.defaults[name]

    def choices(self, name: str) -> list[StrEnum]:
        return list(type(self.defaults[name]))

    def in_use(self, *names: str) -> bool:
        """Whether any of these fields is wrong or set, so that it must not be folded away."""
        return any(name in self.errors or self.is_set(name) for name in names)

    def is_set(self, name: str) -> bool:
        text = self.shown.get(name, "").strip().lower()
        unset = NOT_LEAP if name.endswith("leap") else (Calendar.GREGORIAN, self.defaults.get(name))
        return bool(text) and text not in unset

    @cached_property
    def query(self) -> dict[str, str]:
        """Once valid: standard spellings, each town's full name, and no defaults."""
        if not self.is_valid():
            return super().query
        people = self.couple.people
        query = {f"{p.who}-{name}": text for p in people for name, text in p.typed.items()}
        for name in ("clock", *self.defaults):
            if self.cleaned_data[name] not in (None, self.defaults.get(name)):
                query[name] = str(self.cleaned_data[name])
        return query

    def field_label(self, name: str) -> str:
        if name in terms().options:
            return terms().options[name]
        who, field = name.split("-")
        return _("{person}, {field}", person=terms().people[who], field=terms().fields[field])

    def _read_person(self, who: str) -> Person | None:
        cleaned, prefix = self.cleaned_data, f"{who}-"
        values = {n: cleaned[prefix + n] for n in PERSON_FIELDS if prefix + n in cleaned}
        reader = PersonReader(values, self.tradition, cleaned.get("clock"))
        person = reader.read(who)
        self.offers |= {prefix + name: offers for name, offers in reader.offers.items()}
        for name, (error,) in reader.errors.items():
            self.add_error(prefix + name, error)
        return person


def _with_picks(data: Mapping[str, str]) -> dict[str, str]:
    """A town picked from an error's list replaces the typed name, unless that was changed too."""
    fields = dict(data.items())
    for who in "ab":
        asked, _bar, picked = fields.get(f"{who}-pick", "").rpartition("|")
        if picked and fields.get(f"{who}-place") == asked:
            fields[f"{who}-place"] = picked
    return fields
