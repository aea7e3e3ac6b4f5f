"""When a town was only the likeliest meaning of some words, and what else they fit."""

from dataclasses import dataclass

from calculators.places import matching, regions, rivals
from calculators.places.index import Kind, Match, Town, index
from calculators.places.spelling import key

MOST_OTHERS = 6
BEYOND_DOUBT = 100  # Times the people of any namesake.
# People in a namesake that the index may lack: few where GeoNames is thorough, and more elsewhere.
UNLISTED_VILLAGE, UNLISTED_TOWN = 1_000, 5_000
_THOROUGH = (
    *("AT", "BE", "CH", "CZ", "DE", "DK", "ES", "FI", "FR", "GB", "HU", "IE", "IS", "IT", "NL"),
    *("NO", "PL", "PT", "SE", "AU", "CA", "JP", "KR", "MY", "NZ", "TW", "US"),
)


@dataclass(frozen=True)
class Guess:
    others: tuple[Town, ...]  # It may be empty: the world has more towns than the index.
    rival: Town | None  # A namesake that comes close.


def guess(town: Match, matches: list[Match], typed: list[str]) -> Guess | None:
    """None where the town is beyond reasonable doubt."""
    others = rivals.passed_over(town, matches)
    if town.kind >= Kind.FORMER:  # The index has every division, and a county beats a village.
        others = [other for other in others if other.rank or rivals.comes_close(other, town)]
    abroad = regions.abroad(typed, town)  # La Rioja is in Spain too.
    if not abroad and (_dwarfs(town, others) or (not others and _is_pinned(town, typed))):
        return None
    towns = matching.towns(abroad + [other.number for other in others], MOST_OTHERS)
    close = others and rivals.comes_close(others[0], town)
    return Guess(towns, index().town(others[0].number) if close else None)


def _is_pinned(town: Match, typed: list[str]) -> bool:
    """A division by its own name, or a town with its province."""
    return town.kind >= Kind.OWN and bool(town.rank or regions.name_province_of(typed, town))


def _dwarfs(town: Match, others: list[Match]) -> bool:
    namesakes = [other for other in others if other.kind != Kind.LOOSE]
    # München is as good as Munich, unless some other town is called so.
    if town.kind < Kind.OWN and (namesakes or town.population < rivals.FAMOUS):
        return False
    # 横浜 is a town of Aomori too, to all who were born there.
    if any(other.kind == Kind.OFFICIAL or rivals.comes_close(other, town) for other in namesakes):
        return False
    unlisted = UNLISTED_VILLAGE if town.country in _THOROUGH else UNLISTED_TOWN
    return town.population >= BEYOND_DOUBT * max([unlisted, *map(rivals.size, namesakes)])


def guess_of_label(town: Town, typed: list[str]) -> Guess | None:
    """A label always finds its own town, but "Shangdu, Nei Mongol, China" fits the county too."""
    plain = typed[0].isascii() and town.full_name.count(",") == 2 and "(" not in town.full_name
    if not plain or town.population >= rivals.CITY_SIZED:
        return None
    named = index().named(key(town.name))
    matches = [m for m in named if m.province == town.province and m.kind >= Kind.OWN]
    own = next((match for match in matches if match.number == town.number), None)
    others = rivals.passed_over(own, matches) if own else []
    if not own or not others:
        return None
    others.sort(key=lambda match: (-match.rank, match.number))
    towns = matching.towns((other.number for other in others), MOST_OTHERS)
    ahead = (others[0].rank, others[0].population) > (own.rank, own.population)
    return Guess(towns, towns[0] if ahead else None)
