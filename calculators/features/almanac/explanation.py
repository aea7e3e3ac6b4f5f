"""What the explanation of the almanac shows: the tables, and one day worked through."""

import datetime as dt
from dataclasses import dataclass

from calculators.engines import days, japanese_days
from calculators.engines.calendars import SOURCES, Calendar
from calculators.engines.customs import Custom
from calculators.engines.cycle import BRANCHES
from calculators.features.almanac import words
from calculators.features.almanac.day import OneDay
from calculators.text.terms import terms

EXAMPLE = dt.date(2027, 11, 21)


@dataclass(frozen=True)
class Explanation:
    example: OneDay
    sources = {
        **days.SOURCES,
        **japanese_days.SOURCES,
        "vietnam": SOURCES[Calendar.VIETNAMESE_LUNAR],
    }
    taboos = tuple(days.Taboo)
    rokuyo = tuple(map(words.copy_of, japanese_days.ROKUYO))

    @property
    def senjitsu(self) -> dict[str, list[tuple[str, str]]]:
        """For each, its months and their days."""
        t = terms()
        fujoju = [
            (t.listed((month, month + 6)), t.listed(range(first, 31, 8)))
            for month, first in enumerate(japanese_days.FUJOJU, 1)
        ]
        return {
            "tensha": _named(japanese_days.TENSHA),
            "manbai": _named(japanese_days.MANBAI),
            "fujoju": fujoju,
        }

    @property
    def officers(self) -> list[str]:
        return list(map(words.name_of, days.OFFICERS))

    @property
    def spirits(self) -> list[tuple[str, bool]]:
        """Each one's name, and whether it is 黃道."""
        return [(words.name_of(one), one in days.YELLOW) for one in days.SPIRITS]

    @property
    def hours(self) -> list[tuple[str, str]]:
        return [(terms().named(day), words.clock_hours(days.yellow_hours(day))) for day in BRANCHES]

    @property
    def lunar_days(self) -> dict[str, str]:
        t = terms()
        return {
            "yang_gong": t.listed(words.month_and_day(*one) for one in days.YANG_GONG_DAYS),
            "month_taboo": t.listed(days.MONTH_TABOO_DAYS),
        }

    @property
    def worked(self) -> dict[str, object]:
        day, t = self.example.day, terms()
        return {
            "date": t.date(day.date),
            "day_branch": t.named(day.pillar.branch),
            "month_branch": t.named(day.month.branch),
            "day_number": BRANCHES.index(day.pillar.branch),
            "month_number": BRANCHES.index(day.month.branch),
            "officer": words.name_of(day.officer),
            "officer_number": days.OFFICERS.index(day.officer),
            "spirit": words.name_of(day.spirit),
            "spirit_number": days.SPIRITS.index(day.spirit),
        }


def _named(table: dict[str, str]) -> list[tuple[str, str]]:
    return [(terms().named(months), terms().named(own)) for months, own in table.items()]


def explanation() -> Explanation:
    return Explanation(OneDay(EXAMPLE, chosen=Custom.CHINA))
