"""What a page or a resource expects of its form."""

from collections.abc import Sequence
from typing import Any

from django import forms

from calculators.forms.query import Query


class QueryForm(forms.Form):
    """It reads a query into one frozen `value`, which `query()` spells back in standard form."""

    people: Sequence["QueryForm"] = ()  # A sub-form for each, with a prefix.
    # These are of such a sub-form.
    heading = ""
    waits = False  # For its turn to be offered choices on a page.
    amendments: Query = {}  # What it changed before reading. Each of its choices includes them.

    @property
    def value(self) -> Any:
        raise NotImplementedError

    def query(self) -> dict[str, str]:
        raise NotImplementedError

    def in_use(self, shown: Query, *names: str) -> bool:
        """Whether any of these fields is wrong or set, so that it must not be folded away."""
        return any(
            name in self.errors
            or shown.get(self.add_prefix(name), "") not in ("", self.fields[name].initial)
            for name in names
        )
