"""A party's form: a sub-form for each person, and the options that apply to all."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any, ClassVar

from calculators.births.forms.person import PersonForm
from calculators.births.party import ADULT_AGE, KEYS, Party
from calculators.births.query import DEFAULT_OPTIONS, query
from calculators.births.registers import Register
from calculators.births.traditions import BAZI, SAJU, Tradition
from calculators.engines.clocks import Clock
from calculators.engines.conventions import Conventions, Scenario
from calculators.engines.customs import Custom
from calculators.forms.base import QueryForm
from calculators.forms.fields import OptionField, later
from calculators.forms.problems import Choice, fault
from calculators.text.lookup import worded

CONVENTIONS = tuple(Conventions().parameters())
# Each choice is a link that spells the whole query, so more people than this take turns.
_ASKED_AT_ONCE = 2
_WITH_A_CHILD = (Scenario.PARENT_CHILD, Scenario.SIBLINGS, Scenario.FRIENDSHIP, Scenario.MENTOR)


@cache
def _option(name: str) -> OptionField:
    default = DEFAULT_OPTIONS[name]
    choices = Clock if default is None else type(default)
    return OptionField(choices, initial=default, label=later(f"terms.option.{name}.label"))


class PartyForm(QueryForm):
    people: list[PersonForm]
    tradition: ClassVar[Tradition]
    keys: ClassVar[str] = KEYS[:2]  # Of every person that it can hold.
    options: ClassVar[tuple[str, ...]] = ("clock", "day-boundary")

    def __init__(self, data: Mapping[str, str] | None = None) -> None:
        super().__init__(data)
        self.fields |= {name: _option(name) for name in self.options}
        self.people = [self._person(data, key) for key in self.present()]

    def _person(self, data: Mapping[str, str] | None, key: str) -> PersonForm:
        return PersonForm(
            data, key, self.heading_of(key), self.tradition, alone=len(self.keys) == 1
        )

    def present(self) -> str:
        """The keys of the people that it holds for this query."""
        return self.keys

    def heading_of(self, key: str) -> str:
        return (
            worded("form.field.first-person.label")
            if key == KEYS[0]
            else worded("form.field.second-person.label")
        )

    def await_absent(self) -> None:
        """A link may bring one birth to a page for two. Whoever it does not mention has not been
        asked yet, so their fields are empty, and not wrong."""
        sent = {name.partition("-")[0] for name in self.data}
        self.people = [p if p.prefix in sent else self._person(None, p.key) for p in self.people]

    def take_turns(self) -> None:
        """Before a page shows its problems. JSON gives everyone's choices at once."""
        faulty = [person for person in self.people if person.errors]
        if len(faulty) > _ASKED_AT_ONCE:
            for person in faulty[1:]:
                person.waits = True

    def clean(self) -> None:
        for person in self.people:
            person.clock = self.cleaned_data.get("clock")
            person.day_boundary = self.cleaned_data.get("day-boundary") or person.day_boundary

    def is_valid(self) -> bool:
        own = super().is_valid()  # First, since it hands each person the party's options.
        return all([own, *(person.is_valid() for person in self.people)])

    @cached_property
    def party(self) -> Party:
        chosen: dict[str, Any] = DEFAULT_OPTIONS | self.cleaned_data
        return Party(
            self.tradition,
            tuple(form.person for form in self.people),
            chosen["clock"],
            chosen["day-boundary"],
            chosen["scenario"],
            Conventions(*(chosen[name] for name in CONVENTIONS)),
            self.page_options(),
            chosen.get("custom"),
        )

    def ask_about_children(self) -> None:
        """Of a valid form, before a page gives its reading: none reads a child as a partner. JSON
        holds only facts, and is not asked."""
        party = self.party
        if "scenario" in self.fields and party.register is Register.LOVE and party.has_child:
            choices = [
                Choice(worded(f"bazi.scenario.{scenario}.label"), {"scenario": scenario})
                for scenario in _WITH_A_CHILD
            ]
            message = worded("form.problem.child.label", age=ADULT_AGE)
            self.add_error(None, fault("scenario", message, "couples-only", choices))

    def page_options(self) -> dict[str, str]:
        """Whatever a page asks beyond its party, as it was sent."""
        own = (name for name in self.fields if name not in self.options)
        return {name: self.data[name] for name in own if self.data.get(name)}

    @property
    def value(self) -> object:
        """What the page reads. A page that asks for more than a party overrides this."""
        return self.party

    def query(self) -> dict[str, str]:
        return query(self.party)


class BaziForm(PartyForm):
    tradition = BAZI
    options = ("scenario", "clock", "day-boundary", *CONVENTIONS)
    # Only years and wedding days heed it. The other tabs carry it between them.
    custom = OptionField(Custom, label=later("customs.choose.label"))


class SajuForm(PartyForm):
    tradition = SAJU
