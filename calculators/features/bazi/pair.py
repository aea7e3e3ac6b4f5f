"""Two people under BaZi: what every tab of their reading starts from."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from calculators.births.party import Party
from calculators.engines import bazi
from calculators.engines.areas import Area, Lean, areas
from calculators.engines.charts import Chart
from calculators.engines.cycle import POSITIONS, Position
from calculators.engines.facts import Fact
from calculators.engines.relations import Relation
from calculators.engines.tally import verdicts_by_hour
from calculators.engines.ten_gods import TenGod
from calculators.features.bazi.relations import RelationWords, relation_words
from calculators.pages.births import PersonJson
from calculators.pages.cast import Cast
from calculators.pages.notes import NoteJson
from calculators.text.formats import percent
from calculators.text.lookup import Phrase, say


class FactJson(Struct):
    type: Relation
    symbols: str
    members: list[str]

    @classmethod
    def of(cls, fact: Fact) -> "FactJson":
        return cls(fact.relation, fact.symbols, list(map(str, fact.members)))


class TenGodsJson(Struct):
    a_sees_b: TenGod
    b_sees_a: TenGod


class VerdictJson(Struct):
    id: bazi.Verdict
    label: str


class PairJson(Struct):
    a: PersonJson
    b: PersonJson
    scenario: str
    conventions: dict[str, str]
    facts: list[FactJson]
    ten_gods: TenGodsJson
    verdict: VerdictJson
    areas: dict[Position, Lean | None]
    if_hour_known: dict[bazi.Verdict, int] | None
    notes: list[NoteJson]


def match(party: Party) -> bazi.BaziMatch:
    a, b = party.charts
    return bazi.match(a, b, party.scenario, party.conventions)


def verdict_label(verdict: bazi.Verdict) -> Phrase:
    return say(f"bazi.verdict.{verdict}.label")


@dataclass(frozen=True)
class Pair:
    party: Party

    @cached_property
    def cast(self) -> Cast:
        return Cast(self.party)

    @cached_property
    def match(self) -> bazi.BaziMatch:
        return match(self.party)

    @cached_property
    def charts(self) -> Mapping[str, Chart]:
        return {member.key: member.chart for member in self.party.members}

    @property
    def label(self) -> Phrase:
        return verdict_label(self.match.verdict)

    @cached_property
    def if_hour_known(self) -> dict[bazi.Verdict, int] | None:
        """How many of the 24 hours, or of the 576 pairs of them, give each verdict, the commonest
        first. A chosen side of a term leaves fewer."""
        party = self.party
        if self.hours_known:
            return None
        a, b = (((m.chart, 1),) if m.chart.hour else m.possible_charts for m in party.members)
        counts = verdicts_by_hour(a, b, party.scenario, party.conventions)
        return {v: counts[v] for v in sorted(bazi.Verdict, key=lambda v: -counts[v]) if counts[v]}

    @cached_property
    def verdict_shares(self) -> dict[bazi.Verdict, str]:
        """The same in percent, with none rounded down to nothing."""
        hours = self.if_hour_known or {}
        total = sum(hours.values())
        return {each: percent(max(count / total, 0.01)) for each, count in hours.items()}

    @property
    def hours_known(self) -> bool:
        return all(chart.hour for chart in self.party.charts)

    @cached_property
    def areas(self) -> Mapping[Position, Area]:
        return areas(self.match.facts, self.hours_known)

    @property
    def swap_link(self) -> str:
        return self.cast.swap_link

    @property
    def gods(self) -> list[Phrase]:
        """What each is to the other."""
        a, b = self.cast.names.values()
        views = ((self.match.a_sees_b, a, b), (self.match.b_sees_a, b, a))
        return [say(f"bazi.god.{god}.text", viewer=one, other=other) for god, one, other in views]

    def words(self, fact: Fact) -> RelationWords:
        return relation_words(fact.relation, self.party.conventions)

    def json(self) -> PairJson:
        found, people = self.match, self.cast.people_json()
        return PairJson(
            a=people["a"],
            b=people["b"],
            scenario=self.party.scenario,
            conventions=dict(self.party.school),
            facts=[FactJson.of(fact) for fact in found.facts],
            ten_gods=TenGodsJson(found.a_sees_b, found.b_sees_a),
            verdict=VerdictJson(found.verdict, str(self.label)),
            areas={at: self.areas[at].lean if at in self.areas else None for at in POSITIONS},
            if_hour_known=self.if_hour_known,
            notes=self.cast.notes_json(),
        )
