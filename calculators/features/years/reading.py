"""Ten years for two people, on one timeline."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import Struct

from calculators.births.party import Member
from calculators.engines import years
from calculators.engines.calendars import FIRST_DAY, LAST_DAY
from calculators.engines.customs import Custom
from calculators.engines.luck import Luck, runs
from calculators.engines.years import Outlook, Together, Year
from calculators.features.years.asked import YearsAsked
from calculators.features.years.person import PersonYear, PersonYearJson
from calculators.forms.query import encoded
from calculators.pages import present
from calculators.pages.audience import Audience, audience
from calculators.pages.births import PersonJson
from calculators.pages.cast import Cast
from calculators.pages.customs import Offer, in_force, offers
from calculators.pages.notes import NoteJson
from calculators.text.lookup import Phrase, say, worded
from calculators.text.paragraph import Paragraph, paragraph
from calculators.text.terms import terms

SPAN = 10


class YearJson(Struct):
    year: int
    pillar: str
    starts: dt.datetime
    together: Together | None  # Null until both are born.
    a: PersonYearJson
    b: PersonYearJson


class YearsJson(Struct):
    a: PersonJson
    b: PersonJson
    custom: Custom
    years: list[YearJson]
    notes: list[NoteJson]


@dataclass(frozen=True, slots=True)
class Row:
    year: Year
    now: bool
    people: list[PersonYear]
    outlook: Outlook | None

    @property
    def together(self) -> Together | None:
        return self.outlook.together if self.outlook else None

    @property
    def is_marked(self) -> bool:
        return any(one.cautions for one in self.people)

    @property
    def cause(self) -> Phrase | None:
        if not (self.outlook and self.outlook.sign):
            return None
        names = [one.name for one in self.people if one.member.key in self.outlook.people]
        person = names[0] if len(names) == 1 else worded("years.both.label")
        return say(f"years.sign.{self.outlook.sign}.label", person=person)

    @property
    def first_day(self) -> dt.date:
        return present.home_date(self.year.starts)

    def json(self) -> YearJson:
        year, (a, b) = self.year, self.people
        starts = year.starts.replace(tzinfo=dt.UTC)
        return YearJson(year.number, str(year.pillar), starts, self.together, a.json(), b.json())


@dataclass(frozen=True)
class Years:
    asked: YearsAsked

    @cached_property
    def cast(self) -> Cast:
        return Cast(self.asked.party)

    @cached_property
    def this_year(self) -> int:
        return min(years.year_at(present.now()), LAST_DAY.year)

    @cached_property
    def numbers(self) -> range:
        first = self.asked.first or self.this_year
        return range(first, min(first + SPAN, LAST_DAY.year + 1))

    @cached_property
    def audience(self) -> Audience:
        return audience(self.asked.party)

    @property
    def custom(self) -> Custom:
        return in_force(self.asked.party.custom)

    @property
    def custom_offers(self) -> list[Offer]:
        def link(custom: Custom) -> str:
            party = replace(self.asked.party, custom=custom)
            return encoded(replace(self.asked, party=party).query())

        return offers(self.custom, link)

    @property
    def custom_notes(self) -> list[Paragraph]:
        """Each person's years of Kim Lâu and tam tai, or of 天中殺; then what to make of them."""
        held: dict[tuple[str, str], list[Row]] = {}
        for row in self.rows:
            for one in row.people:
                for name in one.cautions:
                    held.setdefault((one.member.key, name), []).append(row)
        if not held:
            return []
        lines = [
            say(f"customs.years.{name}.text", person=self.cast.names[key], years=_numbers(rows))
            for (key, name), rows in sorted(held.items())
        ]
        return [paragraph(*lines), paragraph(self._clear, say(f"customs.years.{self.custom}.text"))]

    @property
    def _clear(self) -> Phrase | None:
        clear = [row for row in self.rows if row.people[0].may_marry and not row.is_marked]
        if self.custom is not Custom.VIETNAM or not clear:
            return None
        return say("customs.years.clear.text", years=_numbers(clear))

    @property
    def span(self) -> Phrase:
        return say("years.span.title", first_year=self.numbers[0], last_year=self.numbers[-1])

    @property
    def label(self) -> Phrase:
        if not self.favoured:
            return self.span
        return say("years.favoured.title", years=_numbers(self.favoured))

    @cached_property
    def favoured(self) -> list[Row]:
        """Those that the page leads with. It recommends none that the custom warns of."""
        return [row for row in self.rows if row.together is Together.FAVOURED and not row.is_marked]

    @property
    def lead(self) -> Phrase:
        if not self.favoured and any(row.together is Together.FAVOURED for row in self.rows):
            return say("customs.years.all-marked.text")
        return say(f"years.lead.{self.audience if self.favoured else 'none'}.text")

    @property
    def unsettled(self) -> Phrase | None:
        rows = [row for row in self.rows if row.together is Together.UNSETTLED]
        return say("years.unsettled.text", years=_numbers(rows)) if rows else None

    def best_days(self, row: Row) -> tuple[Phrase, str] | None:
        """The words and query of a link to wedding days, where a wedding is still in question."""
        number = row.year.number
        if self.audience is not Audience.LOVE or number < self.this_year:
            return None
        if row.now:  # Some of it has passed, and perhaps nearly all.
            return say("years.days.coming.label"), self.cast.link
        return say("years.days.year.label", year=number), f"{self.cast.link}&year={number}"

    @property
    def cut_short(self) -> Phrase | None:
        return say("years.end.text", last_year=LAST_DAY.year) if len(self.numbers) < SPAN else None

    @cached_property
    def rows(self) -> list[Row]:
        members = self.asked.party.members
        luck = {member.key: runs(member.chart, member.person.sex) for member in members}
        rows = []
        for year in map(years.year, self.numbers):
            people = [self._person(year, member, luck[member.key]) for member in members]
            if self.audience is not Audience.LOVE or any(one.is_child for one in people):
                # A year's stars are all of romance.
                people = [replace(one, notes=replace(one.notes, stars=())) for one in people]
            else:
                people = [replace(one, may_marry=True) for one in people]
            noted = {one.member.key: one.notes for one in people}
            outlook = years.outlook(noted) if all(one.born for one in people) else None
            rows.append(Row(year, year.number == self.this_year, people, outlook))
        return rows

    @cached_property
    def steps(self) -> dict[str, str]:
        """The links to other spans, by the name of their label."""
        first, firsts = self.numbers[0], dict[str, int | None]()
        if first > FIRST_DAY.year:
            firsts["earlier"] = max(first - SPAN, FIRST_DAY.year)
        if first != self.this_year:
            firsts["present"] = None
        if first + SPAN <= LAST_DAY.year:
            firsts["later"] = first + SPAN
        return {name: encoded(replace(self.asked, first=n).query()) for name, n in firsts.items()}

    @property
    def swap_link(self) -> str:
        return encoded(replace(self.asked, party=self.asked.party.swapped()).query())

    def json(self) -> YearsJson:
        a, b = self.cast.people_json().values()
        return YearsJson(
            a, b, self.custom, [row.json() for row in self.rows], self.cast.notes_json()
        )

    def _person(self, year: Year, member: Member, luck: Iterable[Luck]) -> PersonYear:
        notes = years.notes(year, member.chart, luck, self.asked.party.conventions)
        opens = year.number == self.numbers[0]
        return PersonYear(year, member, self.cast.names[member.key], notes, opens, self.custom)


def _numbers(rows: Iterable[Row]) -> str:
    return terms().joined(worded("years.number.label", year=row.year.number) for row in rows)
