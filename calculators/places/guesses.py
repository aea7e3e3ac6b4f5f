"""When a town was only the likeliest meaning of some words, and what else they fit."""

from dataclasses import dataclass

from calculators.places import matching, rivals
from calculators.places.index import Kind, Match, Town, index
from calculators.places.spelling import key

MOST_OTHERS = 6


@dataclass(frozen=True)
class Guess:
    others: tuple[Town, ...]  # It may be empty: the world has more towns than the index.
    rival: Town | None  # The first of them, if it comes close.


def guess(town: Match, matches: list[Match], typed: list[str]) -> Guess | None:
    """None for a division's own name, or a town with its province, that fits nothing else."""
    others = rivals.passed_over(town, matches)
    if town.kind >= Kind.FORMER:  # The index has every division, and a county beats a village.
        others = [other for other in others if other.rank or rivals.comes_close(other, town)]
    pinned = town.kind >= Kind.OWN and (town.rank or matching.names_province(typed, town))
    if pinned and not others:
        return None
    towns = matching.towns((other.number for other in others), MOST_OTHERS)
    return Guess(towns, towns[0] if others and rivals.comes_close(others[0], town) else None)


def guess_of_label(town: Town, typed: list[str]) -> Guess | None:
    """A label always finds its own town, but "Shangdu, Nei Mongol, China" fits the county too."""
    plain = typed[0].isascii() and town.full_name.count(",") == 2 and "(" not in town.full_name
    if not plain or town.population >= rivals.CITY_SIZED:
        return None
    at = round(town.latitude_deg * 100), round(town.longitude_deg * 100)
    named = index().named(key(town.name))
    matches = [m for m in named if m.province == town.province and m.kind >= Kind.OWN]
    own = next((match for match in matches if (match.north, match.east) == at), None)
    others = rivals.passed_over(own, matches) if own else []
    if not own or not others:
        return None
    others.sort(key=lambda match: (-match.rank, match.number))
    towns = matching.towns((other.number for other in others), MOST_OTHERS)
    ahead = (others[0].rank, others[0].population) > (own.rank, own.population)
    return Guess(towns, towns[0] if ahead else None)
