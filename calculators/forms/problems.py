"""What is wrong with a query, and the answers that would put it right."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

from django import forms
from django.core.exceptions import ValidationError

from calculators.forms.base import QueryForm
from calculators.forms.query import Query, encoded
from calculators.text.lookup import worded

BROWSERS_ZONE = "ZONE"  # In a choice, form.js puts the browser's own zone in its place.
_ASKED_OF_ALL = "needs-place"  # One tap answers it for everyone who was asked.


@dataclass(frozen=True)
class Choice:
    label: str
    set: Mapping[str, str]  # Adding these parameters to the query answers the question.

    @property
    def needs_script(self) -> bool:
        return BROWSERS_ZONE in self.set.values()

    @classmethod
    def to_use(cls, name: str, answer: Mapping[str, str]) -> "Choice":
        return cls(worded("form.problem.use.label", name=name), answer)


class Question(ValidationError):  # noqa: N818
    def __init__(self, message: str, code: str, choices: Iterable[Choice]) -> None:
        super().__init__(message, code)
        self._choices = choices

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(self._choices)


@dataclass(frozen=True)
class Problem:
    parameter: str
    label: str
    code: str
    message: str
    choices: tuple[Choice, ...]
    query: Query  # That it was found in.
    repeats: bool = False  # An earlier problem puts the same question, with the same answers.

    def link(self, choice: Choice) -> str:
        return encoded({name: text for name, text in {**self.query, **choice.set}.items() if text})


def fault(field: str, message: str, code: str, choices: Iterable[Choice] = ()) -> ValidationError:
    """An error that is found between fields, and laid at one of them. A choice names a sub-form's
    own fields without their prefix."""
    return ValidationError({field: Question(message, code, choices)})


def problems(form: QueryForm) -> dict[str, Problem]:
    """By parameter, in the order of the page: each person's, then the form's own."""
    parts = (*form.people, form)
    faulty = [part[name] for part in parts for name in part.fields if name in part.errors]
    found = {field.html_name: problem_at(field) for field in faulty}
    return found | _answered_together([f for f in faulty if _error(f).code == _ASKED_OF_ALL])


def _answered_together(asked: Sequence[forms.BoundField]) -> dict[str, Problem]:
    if len(asked) < 2:
        return {}
    answers: dict[str, dict[str, str]] = {}
    for field in asked:
        for choice in _choices(field):
            answers.setdefault(choice.label, {}).update(choice.set)
    label = worded("form.problem.together.label", number=len(asked))
    choices = tuple(Choice(text, answer) for text, answer in answers.items())
    return {
        field.html_name: replace(problem_at(field), label=label, choices=choices, repeats=later > 0)
        for later, field in enumerate(asked)
    }


def problem_at(field: forms.BoundField) -> Problem:
    part = cast(QueryForm, field.form)
    error, label = _error(field), str(field.label)
    if part.heading:
        label = worded("form.problem.where.label", person=part.heading, field=label)
    choices = () if part.waits else _choices(field)
    return Problem(field.html_name, label, str(error.code), error.messages[0], choices, part.data)


def _error(field: forms.BoundField) -> ValidationError:
    return field.form.errors[field.name].as_data()[0]


def _choices(field: forms.BoundField) -> tuple[Choice, ...]:
    error = _error(field)
    offered = error.choices if isinstance(error, Question) else ()
    return tuple(_prefixed(cast(QueryForm, field.form), choice) for choice in offered)


def _prefixed(form: QueryForm, choice: Choice) -> Choice:
    own = {**form.amendments, **choice.set}
    return Choice(
        choice.label, {form.add_prefix(n) if n in form.fields else n: str(own[n]) for n in own}
    )
