"""What some words, all of them, may stand for, and the answer that follows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from calculators.places import matching, regions, rivals
from calculators.places.guesses import Guess, guess
from calculators.places.index import LARGE, Kind, Match, Rank, Town, index
from calculators.places.spelling import has_hangul

MOST_CHOICES = 8
_POSTAL = ("US", "PR", "VI", "GU")  # Of the many regions called AL or CO, the likely ones.


@dataclass(frozen=True)
class Found:
    town: Town | None  # The clear winner, if there is one.
    fitting: tuple[Town, ...] = ()  # Otherwise those that the text fits.
    known: bool = True  # False when no town has that name.
    unread: str = ""  # The parts of an address that were not read, as typed.
    too_wide: bool = False  # It names a province or country, whose largest towns are the choices.
    guess: Guess | None = None
    near: Callable[[], tuple[Town, ...]] = field(default=tuple, compare=False)

    @cached_property
    def choices(self) -> tuple[Town, ...]:
        """Failing any that fit, near matches. They are dear, so none is sought until now."""
        return self.fitting or self.near()


@dataclass(frozen=True)
class Reading:
    typed: list[str]
    matches: list[Match]
    regions: list[str]  # Provinces and countries.
    qualified: bool  # The town came with a region that it lies in.
    winner: Match | None

    @property
    def firm(self) -> bool:
        return bool(self.regions) or any(match.kind != Kind.LOOSE for match in self.matches)

    def answer(self) -> Found:
        if self.winner:
            town = index().town(self.winner.number)
            return Found(town, guess=guess(self.winner, self.matches, self.typed))
        if self.qualified and not self.regions and self.typed[0].isascii():
            # "Zamora, Mexico" may be Zamora de Hidalgo.
            return self.question(matching.near_in_region(self.typed)[: len(self.matches) + 2])
        return self.question()

    def question(self, near: Sequence[int] = ()) -> Found:
        numbers = self._likely_towns()
        if self.regions:
            most = 3 if numbers else MOST_CHOICES
            likely = self._likely_regions()
            largest = [number for region in likely for number in index().largest[region][:most]]
            numbers = sorted({*numbers[: MOST_CHOICES - 3], *largest})
            numbers = regions.former_seats(self.typed) + numbers
        elif in_counties := regions.county_towns(self.typed):
            numbers = numbers[: MOST_CHOICES - len(in_counties)] + in_counties
        choices = matching.towns([*numbers, *near], MOST_CHOICES)
        return Found(None, choices, known=bool(self.matches), too_wide=not self.matches)

    def _likely_towns(self) -> list[int]:
        matches = sorted(self.matches, key=lambda match: -max(match.kind, Kind.OWN))
        likely = [match for match in matches if match.kind != Kind.LOOSE]
        if any(match.kind >= Kind.FORMER for match in likely):  # Divisions first, and no villages.
            large = [match for match in likely if not match.rank and match.population >= LARGE]
            likely = [match for match in likely if match.rank] + large or likely
        elif len(likely) < 2:
            likely = matches
        if not self.typed[0].isascii():  # 東區 is seldom meant as Busan's, nor 중구 as Taichung's.
            korean = bool(has_hangul(self.typed[0]))
            # And Japan has so many a 西区 that they would leave no room for the others.
            likely = sorted(likely, key=lambda m: (m.country, m.rank) == ("JP", Rank.DISTRICT))
            likely = sorted(likely, key=lambda match: (match.country == "KR") != korean)
        return [match.number for match in likely]

    def _likely_regions(self) -> list[str]:
        if len(self.typed) > 1 or len(self.typed[0]) != 2:
            return self.regions
        postal = [region for region in self.regions if regions.country_of(region) in _POSTAL]
        return postal or self.regions


def read(typed: list[str], name_last: bool = False) -> Reading:
    matches, wide = matching.named(typed), regions.wide(typed)
    # A village whose name runs like "Salem, OR" must not hide the town in its state.
    plain = wide or any(
        match.kind >= Kind.FORMER or (match.kind != Kind.LOOSE and match.population >= LARGE)
        for match in matches
    )
    qualified = []
    if not plain:
        qualified = matching.in_region(typed, name_last)
        wide = regions.province_in_country(typed)
    matches = list({match.number: match for match in sorted(matches + qualified)}.values())
    winner = rivals.winner(matches)
    if winner and winner in qualified:
        # "Kansas, USA" is hardly the city in Missouri, but Buenos Aires is not its province.
        famous = winner.kind >= Kind.OWN and winner.population >= rivals.FAMOUS
        if wide and set(wide).isdisjoint(winner.regions) and not famous:
            winner = None
    elif winner and not rivals.stands_alone(winner, typed):
        winner = None
    return Reading(typed, matches, wide, bool(qualified), winner)
