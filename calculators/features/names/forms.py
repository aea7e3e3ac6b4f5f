"""The form for two names in Latin letters."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from zlib import crc32

from django import forms
from django.core.exceptions import ValidationError

from calculators.features.names import respelling, romanisation
from calculators.features.names.asked import GivenName, NamePair, without_direction_marks
from calculators.forms.base import QueryForm
from calculators.forms.fields import FIELD_LIMIT, check_length, later
from calculators.forms.problems import Choice, Question
from calculators.text.active import readers
from calculators.text.lookup import worded

DEFAULTS = {"name1": "Alex", "name2": "Jordan"}
_CODE = "inputError"  # The contract has one code for every refusal.


@dataclass(frozen=True)
class NameEntry:
    """One side of the form: a name, and its Latin spelling if it is in another script."""

    number: int
    sent: Mapping[str, str]

    def parameter(self, stem: str) -> str:
        return f"{stem}{self.number}"

    def _sent(self, stem: str) -> str:
        return without_direction_marks(self.sent.get(self.parameter(stem), ""))

    @cached_property
    def name(self) -> str:
        return self._sent("name")

    @cached_property
    def needs_spelling(self) -> bool:
        return len(self.name) <= FIELD_LIMIT and respelling.in_another_script(self.name)

    @cached_property
    def in_kanji(self) -> bool:
        """Only its owner knows how such a name is read."""
        japanese = romanisation.has_kana(self.name) or not readers().offers_mandarin
        return japanese and romanisation.has_characters(self.name)

    @cached_property
    def offers(self) -> list[str]:
        return _offers(self.name) if self.needs_spelling and not self.in_kanji else []

    @cached_property
    def spelling(self) -> str:
        """The one that was sent, unless it is left over from a name that has since been changed."""
        spelling = self._sent("spelling")
        name_was, _dash, spelling_was = self._sent("was").partition("-")
        left_over = name_was != _mark(self.name) and spelling_was == _mark(spelling)
        belongs = self.needs_spelling and (spelling in self.offers or not left_over)
        return spelling.strip() if belongs else ""

    @property
    def shown_spelling(self) -> str:
        return self.spelling or next(iter(self.offers), "")

    @property
    def was(self) -> str:
        """Sent back with the form, to tell which of the two fields the visitor changed."""
        return f"{_mark(self.name)}-{_mark(self.shown_spelling)}"

    def read_name(self) -> str:
        """Empty where the spelling is read in its place."""
        check_length(self.name, _CODE)
        if not self.needs_spelling:
            return _respell(self.name)
        if not self.spelling:
            raise self._ask_for_spelling()
        return ""

    def read_spelling(self) -> str:
        check_length(self.spelling, _CODE)
        if romanisation.has_kana(self.spelling) and (offers := _offers(self.spelling)):
            raise self._offer("names.form.spelling.label", offers)  # It is the name's reading.
        return self.spelling and _respell(self.spelling)

    def _ask_for_spelling(self) -> ValidationError:
        if self.in_kanji:
            return ValidationError(worded("kana.reading.label"), _CODE)
        if not self.offers:
            return _not_latin()
        if romanisation.has_characters(self.name):
            return self._offer("names.form.mandarin.label", self.offers)
        return self._offer("names.form.spelling.label", self.offers)

    def _offer(self, key: str, offers: list[str]) -> Question:
        choices = [Choice.to_use(offer, {self.parameter("spelling"): offer}) for offer in offers]
        return Question(worded(key, spelling=offers[0]), _CODE, choices)


def _offers(name: str) -> list[str]:
    return [spelling for spelling in romanisation.spellings(name) if len(spelling) <= FIELD_LIMIT]


def _text(**options: Any) -> forms.Field:
    return forms.Field(required=False, **options)


class NamesForm(QueryForm):
    name1 = _text(initial=DEFAULTS["name1"], label=later("form.name.first.label"))
    spelling1 = _text(label=later("names.form.first-spelling.label"))
    name2 = _text(initial=DEFAULTS["name2"], label=later("form.name.second.label"))
    spelling2 = _text(label=later("names.form.second-spelling.label"))
    # What the page knew when it drew the form. No link holds these.
    was1, was2 = (_text(widget=forms.HiddenInput) for _each in range(2))

    @cached_property
    def entries(self) -> list[NameEntry]:
        return [NameEntry(number, self.data if self.is_bound else DEFAULTS) for number in (1, 2)]

    @property
    def for_hangul_game(self) -> dict[str, str]:
        """The names to take there, if either is in Hangul."""
        if not any(e.needs_spelling and romanisation.has_hangul(e.name) for e in self.entries):
            return {}
        return {e.parameter("name"): e.name for e in self.entries}

    def clean(self) -> None:
        for entry in self.entries:
            for stem, read in (("name", entry.read_name), ("spelling", entry.read_spelling)):
                try:
                    self.cleaned_data[entry.parameter(stem)] = read()
                except ValidationError as error:
                    self.add_error(entry.parameter(stem), error)

    @property
    def value(self) -> NamePair:
        return NamePair(*map(self._given, self.entries))

    def query(self) -> dict[str, str]:
        return self.value.query

    def _given(self, entry: NameEntry) -> GivenName:
        read = self.cleaned_data[entry.parameter("spelling" if entry.spelling else "name")]
        return GivenName(entry.name, read, entry.spelling)


def _respell(name: str) -> str:
    try:
        spelled = respelling.respell(name)
    except respelling.DigitError:
        message = worded("names.form.digits.label")
        raise ValidationError(message, _CODE) from None
    except respelling.SymbolError:
        message = worded("names.form.symbols.label")
        raise ValidationError(message, _CODE) from None
    except respelling.ScriptError:
        raise _not_latin() from None
    if not spelled:
        raise ValidationError(worded("form.name.missing.label"), _CODE)
    return spelled


def _not_latin() -> ValidationError:
    return ValidationError(worded("names.form.not-latin.label"), _CODE)


def _mark(text: str) -> str:
    return f"{crc32(text.encode()):x}"
