"""Two animals: what the tables say of them, and how they get on."""

from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement

from django.http import HttpResponsePermanentRedirect

from calculators.engines.bazi import Tone
from calculators.engines.relations import Relation
from calculators.features.reference.animals import TWELVE, Animal
from calculators.features.reference.ties import Tie, pair_key, ties
from calculators.text.lookup import Phrase, say

# By the end of their address, as in rat/ox. A pair has one page, in the order of the cycle.
PAIRS = {f"{a.slug}/{b.slug}": (a, b) for a, b in combinations_with_replacement(TWELVE, 2)}
REVERSED = {f"{b.slug}/{a.slug}": (a, b) for a, b in combinations(TWELVE, 2)}


@dataclass(frozen=True)
class Match:
    first: Animal
    second: Animal

    @property
    def animals(self) -> list[Animal]:
        """One, where an animal meets its own kind."""
        return [self.first] if self.first == self.second else [self.first, self.second]

    @property
    def names(self) -> dict[str, str]:
        return self.first.names_with(self.second)

    @property
    def ties(self) -> list[Tie]:
        return ties(self.first.branch, self.second.branch)

    @property
    def kind(self) -> str:
        """Our own summary of the ties."""
        joining = [tie.entry for tie in self.ties if tie.tone is Tone.HARMONY]
        rubbing = [tie.entry for tie in self.ties if tie.tone is Tone.FRICTION]
        if joining:
            return "mixed" if rubbing else joining[0]
        if rubbing:
            return "clash" if Relation.CLASH in rubbing else "friction"
        return "touchy" if self.ties else "neutral"  # Only Korea's tables are left.

    @property
    def answer(self) -> Phrase:
        return say(f"matches.answer.{self.kind}.label")

    @property
    def line(self) -> Phrase:
        return say(f"animals.{self._key}.text")

    @property
    def parts(self) -> dict[str, Phrase]:
        return {
            part: say(f"matches.{self._key}.{part}.text") for part in ("love", "friendship", "work")
        }

    @property
    def _key(self) -> str:
        return pair_key(self.first.branch, self.second.branch)


def match(pair: str) -> Match:
    return Match(*PAIRS[pair])


def in_order(pair: str) -> HttpResponsePermanentRedirect:
    first, second = REVERSED[pair]
    return HttpResponsePermanentRedirect(first.href_with(second))
