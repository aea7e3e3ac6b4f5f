"""The details tab: both sheets, every link, the verdict's working, the extras and the schools."""

from dataclasses import dataclass
from functools import cached_property

from msgspec import structs

from calculators.engines import bazi
from calculators.engines.areas import Area
from calculators.engines.cycle import ELEMENTS, POSITIONS, Element, Position
from calculators.features.bazi.links import Linked
from calculators.features.bazi.pair import PairJson
from calculators.features.bazi.why import at_stake
from calculators.features.details.extras import Extras, ExtrasJson
from calculators.features.details.schools import Disagreement, disagreements
from calculators.features.sheet.asked import Asked, View
from calculators.features.sheet.data import PersonSheetJson, with_sheet
from calculators.features.sheet.person import PersonSheet
from calculators.features.sheet.plain import line, plain_sheet
from calculators.pages.audience import audience
from calculators.text.lookup import Phrase, say, worded
from calculators.text.paragraph import Paragraph
from calculators.text.terms import terms


class DetailsJson(PairJson, kw_only=True):
    a: PersonSheetJson
    b: PersonSheetJson
    extras: ExtrasJson


@dataclass(frozen=True)
class Details(Linked):
    view: View | None = None

    @cached_property
    def sheets(self) -> list[PersonSheet]:
        asked = Asked(self.party, self.view)
        return [PersonSheet(asked, m, self.cast.names[m.key]) for m in self.party.members]

    @property
    def area_rows(self) -> list[tuple[Position, Phrase, Area | None]]:
        told = audience(self.party)
        return [(at, say(f"area.{told}.{at}.title"), self.areas.get(at)) for at in POSITIONS]

    @property
    def plain(self) -> str:
        """Both sheets, then every link that is weighed, and the verdict."""
        sheets = map(plain_sheet, self.sheets, self.cast.births)
        scenario = worded(f"bazi.scenario.{self.party.scenario}.label")
        lines = [f"{scenario} · {self.label}"]
        for fact in self.match.facts:
            if (words := self.words(fact)).tone is not bazi.Tone.ROUTINE:
                lines.append(f"{terms().brief(fact.symbols)} {words.label} · {self.seated(fact)}")
        lines.append(line("bazi.tone.harmony.label", self.match.harmony))
        lines.append(line("bazi.tone.friction.label", self.match.friction))
        return "\n\n".join((*sheets, "\n".join(lines)))

    @cached_property
    def extras(self) -> Extras:
        return Extras(*self.sheets)

    @property
    def at_stake(self) -> Paragraph | None:
        return at_stake(self)

    @property
    def element_counts(self) -> list[tuple[Element, tuple[int, int]]]:
        a, b = map(bazi.element_counts, self.party.charts)
        return [(element, (a[element], b[element])) for element in ELEMENTS]

    @property
    def schools(self) -> list[Disagreement]:
        return disagreements(self)

    def json(self) -> DetailsJson:
        fields = structs.asdict(super().json())
        for own in self.sheets:
            fields[own.member.key] = with_sheet(fields[own.member.key], own)
        return DetailsJson(**fields, extras=self.extras.json())


def details(asked: Asked) -> Details:
    return Details(asked.party, asked.view)
