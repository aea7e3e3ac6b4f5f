"""What BaZi and Saju each make of the pairs in a group."""

from collections.abc import Mapping
from typing import ClassVar

from calculators.births.registers import Register
from calculators.engines import bazi, saju
from calculators.engines.tally import tally
from calculators.features.bazi.pair import VerdictJson, verdict_label
from calculators.features.group.data import (
    BaziGroupJson,
    BaziGroupPairJson,
    SajuGroupJson,
    SajuGroupPairJson,
    TierJson,
)
from calculators.features.group.reading import GroupReading
from calculators.features.saju.reading import tier_label
from calculators.text.lookup import Phrase


class BaziGroup(GroupReading[bazi.Verdict]):
    marks: ClassVar[Mapping[str, str]] = dict(zip(bazi.Verdict, "●○◇△▲", strict=True))

    def judge(self, one: int, other: int) -> bazi.Verdict:
        party, pillars = self.party, self.pillars
        weights = tally(pillars[one], pillars[other], party.scenario, party.conventions)
        return bazi.verdict_for(*weights)

    def outcome_label(self, outcome: str) -> Phrase:
        return verdict_label(bazi.Verdict(outcome))

    @property
    def register(self) -> Register:
        return self.party.register

    def json(self) -> BaziGroupJson:
        party = self.party
        pairs = [
            BaziGroupPairJson(self._members(two), VerdictJson(it, self.outcomes[it].label), href)
            for two, (it, href) in self.pairs.items()
        ]
        return BaziGroupJson(*self._shared_json(), party.scenario, dict(party.school), pairs)


class SajuGroup(GroupReading[saju.Tier]):
    marks: ClassVar[Mapping[str, str]] = dict(zip(saju.Tier, "●○◇△", strict=True))

    def judge(self, one: int, other: int) -> saju.Tier:
        members = self.party.members
        return saju.match(members[one].chart, members[other].chart).tier

    def outcome_label(self, outcome: str) -> Phrase:
        return tier_label(saju.Tier(outcome))

    @property
    def register(self) -> Register:
        return Register.FAMILY  # Saju has no scenarios.

    def json(self) -> SajuGroupJson:
        pairs = [
            SajuGroupPairJson(self._members(two), TierJson(it, self.outcomes[it].label), href)
            for two, (it, href) in self.pairs.items()
        ]
        return SajuGroupJson(*self._shared_json(), pairs)
