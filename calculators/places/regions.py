"""The countries, provinces and counties that some words name."""

import tomllib
from collections import defaultdict
from functools import cache
from pathlib import Path

from calculators.places.index import Kind, Match, index
from calculators.places.spelling import key, words

FORMER_PROVINCES_FILE = Path(__file__).with_name("former_provinces.toml")
MOST_REGIONS = 5  # A country, a province, a prefecture and a county, and one to spare.
LONGEST_NAME = 16  # Words of a name.
LONGEST_REGIONS = 32  # And of all of an address's regions together.

Parts = list[set[str]]  # For each name in a row, the regions that bear it.


@cache
def _former_seats() -> dict[str, Match]:
    """By the words of the province, kept apart: Hà Nam is not Korea's Hanam."""
    seats = {}
    for province, seat in tomllib.loads(FORMER_PROVINCES_FILE.read_text("utf-8")).items():
        for match in index().named(key(seat.partition(",")[0])):
            if match.kind == Kind.OWN and index().town(match.number).full_name == seat:
                seats[" ".join(words(province))] = match
    return seats


def former_seats(typed: list[str]) -> list[int]:
    """The seats of the former provinces that are among the words."""
    text = f" {' '.join(typed)} "
    names = [name for name in _former_seats() if f" {name} " in text]
    names.sort(key=len, reverse=True)  # Hà Nam Ninh is not Hà Nam.
    return [_former_seats()[name].number for name in names]


def named(name: list[str]) -> list[str]:
    """A province that went before 2025 stands for the one that took in its seat."""
    whole = "".join(name)
    if whole.isascii() and (seat := _former_seats().get(" ".join(name))):
        *_, province, _country = seat.regions
        return index().regions.get(f"tinh{whole}", province).split()
    return index().regions.get(whole, "").split()


def wide(name: list[str]) -> list[str]:
    """The countries and provinces of that name."""
    return [region for region in named(name) if region in index().largest]


def county_towns(name: list[str]) -> list[int]:
    """The largest town of each county of that name."""
    largest = index().largest_of_county
    return [largest[region] for region in named(name) if region in largest]


def abroad(name: list[str], town: Match) -> list[int]:
    """The largest town of each region of that name in another country than this town's."""
    others = [region for region in wide(name) if region not in town.regions]
    largest = [index().largest[region][0] for region in others] + county_towns(name)
    return [number for number in largest if index().town(number).country != town.country]


def leading(typed: list[str]) -> dict[int, list[Parts]]:
    """Each way to read the first words as regions, by how many words it takes."""
    return _runs(typed, from_the_end=False)


def trailing(typed: list[str]) -> dict[int, list[Parts]]:
    """The same for the last words."""
    return _runs(typed, from_the_end=True)


def _runs(typed: list[str], from_the_end: bool) -> dict[int, list[Parts]]:
    runs: dict[int, list[Parts]] = defaultdict(list)
    longest = min(len(typed), LONGEST_REGIONS)
    for start in range(longest):
        before = runs.get(start, []) if start else [[]]
        before = [parts for parts in before if len(parts) < MOST_REGIONS]
        if not before:
            continue
        for end in range(start + 1, min(longest, start + LONGEST_NAME) + 1):
            name = typed[-end : len(typed) - start] if from_the_end else typed[start:end]
            if found := named(name):
                runs[end] += [[*parts, set(found)] for parts in before]
    return dict(runs)


def as_parts(typed: list[str]) -> Parts:
    """All of the words as regions. Empty if they are something else."""
    return min(leading(typed).get(len(typed), []), key=len, default=[])


def hold(ways: list[Parts], regions_of_town: list[str]) -> bool:
    """Whether, read in one of these ways, each name is of a region that the town lies in."""
    misses = set(regions_of_town).isdisjoint
    return any(not any(map(misses, parts)) for parts in ways)


def name_province_of(typed: list[str], town: Match) -> bool:
    """Whether some of the words name a region that the town lies in, finer than its country."""
    finer = set(town.regions) - set(named([town.country.lower()]))
    runs = (
        typed[start:end]
        for start in range(len(typed))
        for end in range(start + 1, min(len(typed), start + LONGEST_NAME) + 1)
    )
    return any(finer.intersection(named(run)) for run in runs)


def province_in_country(typed: list[str]) -> list[str]:
    """The province of "中国广东省" or "Vermont, USA"."""
    for cut in range(1, min(len(typed), LONGEST_NAME + 1)):
        if (one := wide(typed[:cut])) and (other := wide(typed[cut:])):
            found = _provinces_of(other, one) or _provinces_of(one, other)
            if found:
                return found
    return []


def _provinces_of(countries: list[str], candidates: list[str]) -> list[str]:
    found = []
    for region in candidates:
        own = wide([country_of(region).lower()])
        if region not in own and set(own) & set(countries):
            found.append(region)
    return found


@cache
def country_of(wide_region: str) -> str:
    return index().town(index().largest[wide_region][0]).country
