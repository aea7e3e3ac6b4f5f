"""The report: what the pair's other tabs hold, gathered."""

import datetime as dt
from dataclasses import dataclass
from functools import cached_property

from calculators.engines.bazi import TONES, Tone
from calculators.engines.facts import Fact
from calculators.features.bazi.reading import Reading
from calculators.features.bazi.relations import RelationWords
from calculators.features.details.reading import Details
from calculators.features.report.asked import ReportAsked
from calculators.features.weddings.reading import WeddingDays
from calculators.features.years.reading import Years
from calculators.pages import present
from calculators.pages.audience import Audience, audience
from calculators.pages.customs import in_force
from calculators.storage.owned import site


@dataclass(frozen=True, kw_only=True)
class Report(Details):
    """A calculator that the owner has hidden is left out of it."""

    asked: ReportAsked

    @cached_property
    def reading(self) -> Reading:
        return Reading(self.party)

    @property
    def links_by_kind(self) -> dict[RelationWords, list[Fact]]:
        """Those that are weighed, harmony first."""
        kinds: dict[RelationWords, list[Fact]] = {}
        for tone in (Tone.HARMONY, Tone.FRICTION):
            for fact in self.match.facts:
                if TONES[fact.relation] is tone:
                    kinds.setdefault(self.words(fact), []).append(fact)
        return kinds

    @cached_property
    def years(self) -> Years | None:
        return None if "years" in site().hidden else Years(self.asked.years)

    @cached_property
    def days(self) -> WeddingDays | None:
        if audience(self.party) is not Audience.LOVE or "weddings" in site().hidden:
            return None
        return WeddingDays(self.asked.days)

    @property
    def made(self) -> dt.date:
        """Its years and days are counted from then."""
        return present.today(in_force(None))


def report(asked: ReportAsked) -> Report:
    return Report(asked.sheets.party, asked.sheets.view, asked=asked)
