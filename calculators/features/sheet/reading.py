"""One person's own page: a portrait, then the sheet."""

from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from calculators.births.party import Party
from calculators.engines.cycle import Stem
from calculators.features.sheet.asked import Asked
from calculators.features.sheet.data import AtJson, PersonSheetJson, with_sheet
from calculators.features.sheet.passing import Passing
from calculators.features.sheet.person import PersonSheet
from calculators.features.sheet.plain import plain_sheet
from calculators.pages import masters
from calculators.pages.cast import Cast
from calculators.pages.links import day_pillar_url, url
from calculators.pages.notes import NoteJson
from calculators.text.characters import spelled
from calculators.text.lookup import Phrase, say
from calculators.text.names import Name
from calculators.text.terms import terms


class ChartJson(Struct):
    a: PersonSheetJson
    at: AtJson
    conventions: dict[str, str]
    notes: list[NoteJson]


@dataclass(frozen=True)
class ChartReading:
    asked: Asked

    @property
    def party(self) -> Party:
        return self.asked.party

    @cached_property
    def cast(self) -> Cast:
        return Cast(self.party)

    @cached_property
    def own(self) -> PersonSheet:
        (member,) = self.party.members
        return PersonSheet(self.asked, member, self.cast.names[member.key])

    @cached_property
    def passing(self) -> Passing:
        return Passing(self.own)

    @property
    def plain(self) -> str:
        return plain_sheet(self.own, self.cast.births[0])

    @property
    def master(self) -> Stem:
        return self.own.master

    @property
    def label(self) -> str:
        return Name(str(masters.image(self.master)), given=False).heading

    @property
    def pillar_link(self) -> str:
        return day_pillar_url(self.own.member.chart.day)

    @property
    def master_link(self) -> str:
        return url("day-master", stem=spelled(self.master))

    @property
    def portrait(self) -> tuple[Phrase, ...]:
        """The day master, then how the chart backs it. A child's is said to the adult."""
        if self.own.member.is_child:
            return (masters.portrait(self.cast.names["a"], self.own.member),)
        balance, stem = self.own.member.balance, terms().named(self.master)
        backing = balance.strength if balance.helpful else "even" if balance.strength else "open"
        return (
            say(f"sheet.master.{spelled(self.master)}.text", stem=stem),
            say(f"sheet.portrait.{backing}.text", elements=self.own.helpful),
        )

    def json(self) -> ChartJson:
        person = with_sheet(self.cast.people_json()["a"], self.own)
        at = AtJson.of(self.passing)
        return ChartJson(person, at, dict(self.party.school), self.cast.notes_json())
