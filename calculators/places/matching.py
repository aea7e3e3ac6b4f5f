"""The towns that some words could mean: by label, by name, within regions, or by a slip."""

import re
from collections.abc import Iterable, Iterator

from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from calculators.places import regions
from calculators.places.index import LAST_LETTER, Kind, Match, Town, index
from calculators.places.regions import LONGEST_NAME, Parts
from calculators.places.spelling import (
    has_han,
    has_hangul,
    key,
    without_rank,
    without_vietnamese_rank,
)

LONGEST_TOWN = 5  # Words of a misspelt name.
LONGEST_SLIP = 40  # And its bytes, at three for a Chinese or Korean character.
MOST_TRIED = 60  # Of the towns whose names begin alike, the largest.
COMMON_NAME = 20  # Towns. A name that so many bear is no slip for another.
_COORDINATES = 4  # Words of "(37.24, 127.18)".
_TOWNSHIP = ("镇", "乡")
_RUSSIAN_ENDING = re.compile("(?<=....)[iy]y$")  # GeoNames has both Mirnyy and Mirny.
_COMPASS = ("north", "south", "east", "west")


def labelled(typed: list[str], likely_name: str) -> Town | None:
    """The town whose full name or local label this is. No two towns share one."""
    whole = "".join(typed)
    if town := _labelled(whole, [likely_name]):
        return town
    marked = len(typed) > _COORDINATES and "".join(typed[-_COORDINATES:]).isdecimal()
    named = typed[:-_COORDINATES] if marked else typed
    ends = {"".join(end) for cut in range(len(named)) for end in (named[: cut + 1], named[cut:])}
    return _labelled(whole, sorted(ends - {likely_name}))


def _labelled(whole: str, names: list[str]) -> Town | None:
    for town in index().labelled(whole, names):
        if any(key(label) == whole for label in town.labels.values()):
            return town
    return None


def towns(numbers: Iterable[int], most: int) -> tuple[Town, ...]:
    """The first so many, each once. It asks for no more numbers than it needs."""
    found: dict[int, Town] = {}
    for number in numbers:
        found[number] = index().town(number)
        if len(found) == most:
            break
    return tuple(found.values())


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
    if name[0].isascii() and (bare := without_vietnamese_rank(name)) != name:
        return [match for match in index().named("".join(bare)) if match.country == "VN"]
    stem = without_rank((" " if name[-1].isascii() else "").join(name)).replace(" ", "")
    matches = index().named(stem) if stem != "".join(name) and name[-1] != "省" else []
    return [
        match._replace(kind=Kind.LOOSE) if _is_of_another_rank(match, name) else match
        for match in matches
    ]


def _is_of_another_rank(match: Match, name: list[str]) -> bool:
    if match.country == "JP":  # 長野県 is not 長野市, nor was 上野市 anywhere near 上野村.
        return not name[-1].isascii()
    # China has many a township that is named like a distant county, and the reverse.
    chinese = match.country == "CN" and bool(has_han("".join(name[:-1])))
    return chinese and (name[-1] in _TOWNSHIP) == bool(match.rank)


def in_region(typed: list[str], name_last: bool = False) -> list[Match]:
    """Towns for "Austin TX", "Paris, France" and "广东省深圳市"."""
    splits = [(typed[count:], ways) for count, ways in regions.leading(typed).items()]
    if not name_last:
        splits += [(typed[:-count], ways) for count, ways in regions.trailing(typed).items()]
    found = []
    for name, ways in splits:
        if 0 < len(name) <= LONGEST_NAME:
            # 台南縣永康市 is a district now, while Zhejiang has a 永康市 still.
            found += _lying_in(ways, _spelt(name)) or _lying_in(ways, _by_stem(name))
    return found


def _lying_in(ways: list[Parts], matches: list[Match]) -> list[Match]:
    return [match for match in matches if regions.hold(ways, match.regions)]


def name_ends(typed: list[str]) -> set[int]:
    """After how many words a name ends, in an address that runs from the country down."""
    region_ends = regions.leading(typed).keys()
    names = [
        ("".join(typed[start:end]), end)
        for start in (0, *region_ends)
        for end in range(start + 1, min(len(typed), start + LONGEST_NAME) + 1)
    ]
    known = index().known({name for name, _ in names})
    return {*region_ends, *(end for name, end in names if name in known)}


def near(typed: list[str]) -> Iterator[int]:
    """Towns that part of the text names, then towns that are a slip or two away."""
    counts = range(min(len(typed), LONGEST_NAME), 0, -1)
    ends = [typed[:count] for count in counts] + [typed[-count:] for count in counts]
    names = [name for name in map("".join, ends) if len(name.encode()) > 3]
    known = index().known(names, Kind.ALIAS)
    for name in names:
        if name in known:
            yield from index().between(name, name, 3)
    slips = _slips("".join(typed))
    if len(typed) > 1 and not index().known(typed[:1]):
        slips += _slips(typed[0])
    if has_hangul(typed[0]):  # Some Korean towns are listed in Latin letters only.
        romanised = _slips(key(anyascii("".join(typed))))
        slips += [slip for slip in romanised if index().town(slip[1]).country == "KR"]
    yield from (number for _, number in sorted(slips))


def near_in_region(typed: list[str], before_comma: int = 0) -> list[int]:
    """In the region that follows, towns with a longer name, a slip or two, or a word in common.

    "Carmel, CA" is offered Carmel-by-the-Sea, "Stoew, Vermont" Stowe,
    and "North Easton, MA" Easton.
    """
    ways = regions.trailing(typed)
    count = len(typed) - before_comma
    if count not in ways or not before_comma:
        count = max((count for count in ways if count < len(typed)), default=0)
    name = typed[:-count]
    if not 0 < len(name) <= LONGEST_TOWN:
        return []
    spelling = "".join(name)
    found = [(1.0, number) for number in _beginning(spelling)]
    found += [(1.5, number) for number in _sharing_words(name)]
    bearers = _bearing(spelling)
    found += [(0.0, number) for number in bearers]
    if len(bearers) < COMMON_NAME:
        found += [(slips, n) for slips, other in _alike(spelling, True) for n in _bearing(other)]
    numbers = list(dict.fromkeys(number for _, number in sorted(found)))[: 2 * MOST_TRIED]
    lying_in = index().regions_of(numbers)
    inside = [number for number in numbers if regions.hold(ways[count], lying_in[number])]
    # Sources disagree on provinces far more often than on countries.
    return inside or [n for n in numbers if regions.hold(ways[min(ways)], lying_in[n])]


def _bearing(name: str) -> list[int]:
    return index().between(name, name, MOST_TRIED, Kind.LOOSE)


def _beginning(name: str) -> list[int]:
    if len(name) <= 3:
        return []
    return index().between(name, name + LAST_LETTER, MOST_TRIED, Kind.LOOSE)


def _sharing_words(name: list[str]) -> Iterator[int]:
    """Huachuca City for Fort Huachuca, and North Lakeville for Lakeville."""
    for cut in range(1, len(name)):
        yield from _beginning("".join(name[cut:]))
    for point in _COMPASS:
        yield from _bearing(point + key(without_rank(" ".join(name))))


def _slips(spelling: str) -> list[tuple[float, int]]:
    return [
        (distance, number)
        for distance, name in _alike(spelling)
        for number in index().between(name, name, 1)
    ]


def _alike(spelling: str, in_region: bool = False) -> list[tuple[float, str]]:
    allowed = 2 if len(spelling) > 5 else 1
    shared, most = (2, 100) if in_region else (3, 30)  # A region will rule most of them out.
    if len(spelling) < 2 or len(spelling.encode()) > LONGEST_SLIP:
        return []
    known = index().spellings(spelling, shared)
    found = process.extract(spelling, known, scorer=OSA.distance, score_cutoff=allowed, limit=most)
    return sorted({(distance, name) for name, distance, _ in found})
