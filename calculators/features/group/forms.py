"""A group's form: as many people as the query fills in, and buttons that add and remove them."""

from contextlib import suppress
from string import ascii_lowercase

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError

from calculators.births.forms.party import BaziForm, PartyForm, SajuForm
from calculators.births.forms.person_fields import FIELDS
from calculators.births.party import KEYS, Party
from calculators.births.query import query
from calculators.births.registers import REGISTERS, Register
from calculators.engines.conventions import Scenario
from calculators.features.group.asked import FEWEST, MOST, Group, rekeyed
from calculators.forms.fields import OptionField, TextField, later, not_one_of, tidy
from calculators.forms.query import Query
from calculators.text.lookup import worded
from calculators.text.terms import terms

_LETTERS = frozenset(ascii_lowercase)
OPEN, ADD, REMOVE = "open", "add", "remove-"  # The values of `edit`. The last is followed by a key.
_SCENARIO = OptionField(
    Scenario, initial=Scenario.FRIENDSHIP, label=later("terms.option.scenario.label")
)


def _sent(data: Query, *, filled: bool) -> str:
    """The keys of the people in a query. An untouched person sends only blanks and defaults."""
    keys: set[str] = set()
    for name, text in data.items():
        key, _dash, own = name.partition("-")
        field = FIELDS.get(own)
        if not field or key in keys or key not in _LETTERS:
            continue
        if not filled or tidy(text).lower() not in ("", field.initial):
            keys.add(key)
    return "".join(sorted(keys))


def _brings_a_couple(data: Query) -> bool:
    """As the menu's link does from their reading. The group that they join is no couple."""
    love = [scenario for scenario in Scenario if REGISTERS[scenario] is Register.LOVE]
    return data.get("scenario") in love and len(_sent(data, filled=False)) < FEWEST


def _padded(keys: str) -> str:
    """With empty places, if they are too few to be a group."""
    spare = [key for key in KEYS if key not in keys]
    return "".join(sorted([*keys, *spare[: max(0, FEWEST - len(keys))]]))


class GroupForm(PartyForm):
    keys = KEYS

    def __init__(self, data: Query | None = None) -> None:
        self.typed = data or {}
        filled = _sent(self.typed, filled=True)
        self.filled = "".join(key for key in filled if key in KEYS)
        self.too_many = filled != self.filled
        self.places = self.laid_out()
        super().__init__(data)
        if "scenario" in self.fields:
            self.fields["scenario"] = _SCENARIO

    def page_options(self) -> dict[str, str]:
        """A party's query leaves marriage unsaid, which a group would read as friendship."""
        married = self.cleaned_data.get("scenario") is Scenario.MARRIAGE
        return {"scenario": Scenario.MARRIAGE} if married else {}

    def laid_out(self) -> str:
        """The keys of the people on the page, who are numbered in this order."""
        return _padded(self.filled)

    def present(self) -> str:
        return self.filled

    def heading_of(self, key: str) -> str:
        heading = worded("group.form.person.label", number=self.places.index(key) + 1)
        with suppress(ValidationError):
            if nickname := FIELDS["name"].clean(self.typed.get(f"{key}-name")):
                return terms().aside(heading, nickname)
        return heading

    def clean(self) -> None:
        super().clean()
        if self.too_many:
            message = worded("group.form.too-many.label", most=MOST)
            self._refuse(message, "too-many-people")
        elif self.too_few():
            message = worded("group.form.too-few.label", fewest=FEWEST)
            self._refuse(message, "too-few-people")

    def too_few(self) -> bool:
        return len(self.filled) < FEWEST

    def _refuse(self, message: str, code: str) -> None:
        """A problem is listed under its field's label, so the whole group is given a field."""
        self.fields[NON_FIELD_ERRORS] = forms.Field(
            label=worded("group.form.whole.label"), required=False
        )
        self.add_error(None, ValidationError(message, code))

    @property
    def value(self) -> Group:
        return Group(self.party, self.filled)


def _parse_edit(text: str) -> str:
    if text not in (OPEN, ADD, *(REMOVE + key for key in KEYS)):
        raise not_one_of(OPEN, ADD, f"{REMOVE}a … {REMOVE}l")
    return text


class GroupPageForm(GroupForm):
    """While `edit` is set there is no reading, and nobody is told of a mistake yet."""

    edit = TextField(_parse_edit, label=later("group.form.whole.label"))
    person = TextField(str.lower, label=later("group.form.whole.label"))

    def __init__(self, data: Query | None = None) -> None:
        self.action = (data or {}).get("edit", "")
        self.kept = ""
        if data and self.action:
            data = self._edited(data)
        elif data and _brings_a_couple(data):
            data = {**data, "scenario": ""}
        super().__init__(data)
        self.too_many |= self.action == ADD and len(self.kept) == MOST
        self.shown: dict[str, str] = dict(self.typed)
        if self.action:
            self._tidy_up()
        checked = {person.prefix: person for person in self.people}
        self.drawn = [checked.get(key) or self._person(None, key) for key in self.places]

    def _edited(self, data: Query) -> Query:
        """Without whoever is removed, and with no gaps, so that a new person can come last."""
        sent = _sent(data, filled=False)
        kept = [key for key in sent if key in KEYS and self.action != REMOVE + key]
        gone = tuple(f"{key}-" for key in KEYS if key not in kept)
        self.kept = KEYS[: len(kept)]
        rest = {name: text for name, text in data.items() if not name.startswith(gone)}
        return rekeyed(rest, dict(zip(kept, self.kept, strict=True)))

    def _tidy_up(self) -> None:
        """A whole person keeps their answers to questions. Any other is redrawn as typed."""
        self.full_clean()  # It hands each person the party's options.
        for person in self.people:
            own = f"{person.key}-"
            if person.is_valid():
                spelled = query(Party(self.tradition, (person.person,)))
                fields = rekeyed(spelled, {KEYS[0]: person.key})
            else:
                fields = {name: t for name, t in person.data.items() if name.startswith(own)}
            self.shown = {n: t for n, t in self.shown.items() if not n.startswith(own)} | fields
        self.people = [person for person in self.people if person.is_valid()]

    def laid_out(self) -> str:
        if not self.action:
            return super().laid_out()
        return _padded(KEYS[: len(self.kept) + (self.action == ADD)])

    def too_few(self) -> bool:
        """A link that brings a person or two has not been asked for the others yet."""
        asked = len(_sent(self.typed, filled=False)) >= FEWEST
        return asked and not self.action and super().too_few()

    def clean_person(self) -> str | None:
        key: str | None = self.cleaned_data["person"]
        if key and not self.action and self.filled and key not in set(self.filled):
            raise not_one_of(*self.filled)
        return key

    def is_valid(self) -> bool:
        return super().is_valid() and not self.action and len(self.filled) >= FEWEST

    @property
    def full(self) -> bool:
        return len(self.places) == MOST

    @property
    def can_remove(self) -> bool:
        return len(self.places) > FEWEST

    @property
    def value(self) -> Group:
        return Group(self.party, self.filled, self._chosen)

    @property
    def _chosen(self) -> int:
        return self.filled.index(self.cleaned_data["person"] or "")

    def query(self) -> dict[str, str]:
        return super().query() | self.page_options()

    def page_options(self) -> dict[str, str]:
        return super().page_options() | ({"person": KEYS[self._chosen]} if self._chosen else {})


class BaziGroupForm(GroupForm, BaziForm):
    pass


class SajuGroupForm(GroupForm, SajuForm):
    pass


class BaziGroupPageForm(GroupPageForm, BaziForm):
    pass


class SajuGroupPageForm(GroupPageForm, SajuForm):
    pass
