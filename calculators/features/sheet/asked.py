"""Whose sheets are asked for, in which view, and at which year and month."""

from dataclasses import dataclass
from enum import StrEnum

from calculators.births.party import Party
from calculators.births.query import query
from calculators.forms.query import encoded
from calculators.text.active import readers


class View(StrEnum):
    CHINESE = "chinese"
    KOREAN = "korean"  # With 12신살, 지장간 and ages from the 대운수.


@dataclass(frozen=True)
class Asked:
    party: Party
    view: View | None = None  # None is the language's own.
    at: int | None = None  # None is the year in force.
    month: int | None = None  # From 1, which 立春 opens.

    def query(self) -> dict[str, str]:
        own = {"view": self.view, "at": self.at, "at-month": self.month}
        return query(self.party) | {name: str(v) for name, v in own.items() if v}

    @property
    def link(self) -> str:
        return encoded(self.query())

    @property
    def korean(self) -> bool:
        return (self.view or readers().sheet_view) == View.KOREAN

    @property
    def other_view(self) -> View:
        return View.CHINESE if self.korean else View.KOREAN
