"""The towns that some words could mean: by label, by name, within regions, or by a slip."""

import re
from collections.abc import Iterable, Iterator

from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from calculators.places.index import LAST_LETTER, Kind, Match, Town, index
from calculators.places.spelling import has_han, has_hangul, key, without_rank

MOST_REGIONS = 5  # A country, a province, a prefecture and a county, and one to spare.
LONGEST_NAME = 16  # Words of a region's name.
LONGEST_REGIONS = 32  # And of all of them together.
LONGEST_TOWN = 5  # Words of a misspelt name.
_COORDINATES = 4  # Words of "(37.24, 127.18)".
_TOWNSHIP = ("镇", "乡")
_RUSSIAN_ENDING = re.compile("(?<=....)[iy]y$")  # GeoNames has both Mirnyy and Mirny.
_COMPASS = ("north", "south", "east", "west")


def labelled(typed: list[str], likely_name: str) -> Town | None:
    """The town whose full name or local label this is. No two towns share one."""
    whole = "".join(typed)
    if likely_name != whole and (town := _labelled(whole, [likely_name])):
        return town
    marked = len(typed) > _COORDINATES and "".join(typed[-_COORDINATES:]).isdecimal()
    named = typed[:-_COORDINATES] if marked else typed
    ends = [(named[: cut + 1], named[cut:]) for cut in range(len(named))]
    return _labelled(whole, ["".join(end) for both in ends for end in both])


def _labelled(whole: str, names: list[str]) -> Town | None:
    for town in index().labelled(whole, names):
        if any(key(label) == whole for label in (town.full_name, *town.local_labels)):
            return town
    return None


def towns(numbers: Iterable[int], most: int) -> tuple[Town, ...]:
    return tuple(index().town(number) for number in list(dict.fromkeys(numbers))[:most])


def regions(name: list[str]) -> list[str]:
    return index().regions.get("".join(name), "").split()


def wide_regions(name: list[str]) -> list[str]:
    """The countries and provinces of that name."""
    return [region for region in regions(name) if region in index().largest]


def names_province(typed: list[str], town: Match) -> bool:
    """Whether some of the words name a region that the town lies in, finer than its country."""
    finer = set(town.regions) - set(regions([town.country.lower()]))
    runs = (
        typed[start:end]
        for start in range(len(typed))
        for end in range(start + 1, min(len(typed), start + LONGEST_NAME) + 1)
    )
    return any(finer.intersection(regions(run)) for run in runs)


def named(name: list[str]) -> list[Match]:
    """By the name as it stands or, failing that, without "City" or 市."""
    return _spelt(name) or _by_stem(name)


def _spelt(name: list[str]) -> list[Match]:
    whole = "".join(name)
    matches = index().named(whole)
    if (short := _RUSSIAN_ENDING.sub("y", whole)) != whole:
        alike = [m._replace(kind=min(m.kind, Kind.ALIAS)) for m in index().named(short)]
        matches = sorted({match.number: match for match in alike + matches}.values())
    return matches


def _by_stem(name: list[str]) -> list[Match]:
    stem = key(without_rank((" " if name[-1].isascii() else "").join(name)))
    matches = index().named(stem) if stem != "".join(name) and name[-1] != "省" else []
    # China has many a township that is named like a distant county, and the reverse.
    return [
        match._replace(kind=Kind.LOOSE)
        if match.country == "CN" and has_han(stem) and (name[-1] in _TOWNSHIP) == bool(match.rank)
        else match
        for match in matches
    ]


def in_region(typed: list[str], name_last: bool = False) -> list[Match]:
    """Towns for "Austin TX", "Paris, France" and "广东省深圳市"."""
    found = []
    for name, rest in _splits(typed, name_last):
        if readings := list(as_regions(rest)):
            # 台南縣永康市 is a district now, while Zhejiang has a 永康市 still.
            exact = _lying_in(readings, _spelt(name))
            found += exact or _lying_in(readings, _by_stem(name))
    return found


def _lying_in(readings: list[list[set[str]]], matches: list[Match]) -> list[Match]:
    return [
        match
        for match in matches
        if any(all(part.intersection(match.regions) for part in parts) for parts in readings)
    ]


def as_regions(rest: list[str], most: int = MOST_REGIONS) -> Iterator[list[set[str]]]:
    """Each way to read the words as names of regions."""
    if not rest:
        yield []
    elif len(rest) <= min(most * LONGEST_NAME, LONGEST_REGIONS):
        for cut in range(1, min(len(rest), LONGEST_NAME) + 1):
            if found := regions(rest[:cut]):
                yield from ([set(found), *more] for more in as_regions(rest[cut:], most - 1))


def near(typed: list[str]) -> list[int]:
    """Towns that part of the text names, then towns that are a slip or two away."""
    parts = [
        match.number
        for name in (typed, *(name for name, _ in _splits(typed)))
        if len("".join(name).encode()) > 3
        for match in named(name)[:3]
        if match.kind != Kind.LOOSE
    ]
    slips = _slips("".join(typed)) + (_slips(typed[0]) if len(typed) > 1 else [])
    if has_hangul(typed[0]):  # Some Korean towns are listed in Latin letters only.
        romanised = _slips(key(anyascii("".join(typed))))
        slips += [slip for slip in romanised if index().town(slip[1]).country == "KR"]
    return parts + [number for _, number in sorted(slips)]


def near_in_region(typed: list[str]) -> list[int]:
    """In the region that follows, towns with a longer name, a slip or two, or a word in common.

    "Carmel, CA" is offered Carmel-by-the-Sea, "Stoew, Vermont" Stowe,
    and "North Easton, MA" Easton.
    """
    numbers = []
    for cut in range(min(len(typed) - 1, LONGEST_TOWN), 0, -1):
        if parts := next(as_regions(typed[cut:]), None):
            name = "".join(typed[:cut])
            found = [(1.0, match) for match in _beginning(name)]
            found += [(1.5, match) for match in _sharing_words(typed[:cut])]
            alike = _alike(name, in_region=True)
            found += [(slips, match) for slips, other in alike for match in index().named(other)]
            numbers += [
                (slips, match.number)
                for slips, match in found
                if all(part.intersection(match.regions) for part in parts)
            ]
    return [number for _, number in sorted(numbers)]


def _beginning(name: str) -> list[Match]:
    return index().named(name, name + LAST_LETTER) if len(name) > 3 else []


def _sharing_words(name: list[str]) -> Iterator[Match]:
    """Huachuca City for Fort Huachuca, and North Lakeville for Lakeville."""
    for cut in range(1, len(name)):
        yield from _beginning("".join(name[cut:]))
    for point in _COMPASS:
        yield from index().named(point + key(without_rank(" ".join(name))))


def _slips(spelling: str) -> list[tuple[float, int]]:
    return [
        (distance, number)
        for distance, name in _alike(spelling)
        for number in index().between(name, name, 1)
    ]


def _alike(spelling: str, in_region: bool = False) -> list[tuple[float, str]]:
    allowed = 2 if len(spelling) > 5 else 1
    shared, most = (2, 100) if in_region else (3, 30)  # A region will rule most of them out.
    known = index().spellings(spelling, shared) if len(spelling) > 1 else []
    found = process.extract(spelling, known, scorer=OSA.distance, score_cutoff=allowed, limit=most)
    return sorted({(distance, name) for name, distance, _ in found})


def _splits(typed: list[str], name_last: bool = False) -> Iterator[tuple[list[str], list[str]]]:
    """Each way to cut the words into a town and the rest, in either order."""
    if not name_last:
        for cut in range(len(typed) - 1, 0, -1):
            yield typed[:cut], typed[cut:]
    for cut in range(1, len(typed)):
        yield typed[cut:], typed[:cut]
