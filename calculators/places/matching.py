"""The towns that some words could mean, by name, within a region, or by a slip."""

from collections.abc import Iterator

from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from calculators.places.index import Kind, Town, index, starting_with
from calculators.places.spelling import has_hangul, key, without_rank

Matches = dict[int, Kind]  # By town number, so a smaller number is a larger town.


def named(name: list[str]) -> Matches:
    """By the name as it stands or, failing that, without "City" or 市."""
    joiner = " " if name[-1].isascii() else ""
    return index().named("".join(name)) or index().named(key(without_rank(joiner.join(name))))


def in_region(typed: list[str]) -> Matches:
    """Towns for "Austin TX", "Paris, France" and "广东省深圳市"."""
    matches: Matches = {}
    for name, rest in _splits(typed):
        if (towns := named(name)) and (readings := list(_as_regions(rest))):
            for number, kind in towns.items():
                town = index().town(number)
                if any(
                    all(any(lies_in(town, region) for region in part) for part in reading)
                    for reading in readings
                ):
                    matches[number] = Kind.OWN if kind is Kind.FULL else kind
    return matches


def lies_in(town: Town, region: str) -> bool:
    return region in (town.province, town.country) or (
        region == "CN" and town.country in ("HK", "MO")
    )


def near(typed: list[str]) -> list[int]:
    """Towns that part of the text names, then towns that are a slip or two away."""
    parts = [
        number
        for name in (typed, *(name for name, _ in _splits(typed)))
        if len("".join(name).encode()) > 3
        for number, kind in sorted(named(name).items())[:3]
        if kind is not Kind.LOOSE
    ]
    whole = "".join(typed)
    slips = _slips(whole) + (_slips(typed[0]) if len(typed) > 1 else [])
    if has_hangul(whole):  # Some Korean towns are listed in Latin letters only.
        romanised = _slips(key(anyascii(whole)))
        slips += [slip for slip in romanised if index().town(slip[1]).country == "KR"]
    return parts + [number for _, number in sorted(slips)]


def _slips(spelling: str) -> list[tuple[float, int]]:
    allowed = 2 if len(spelling) > 5 else 1
    alike = starting_with(index().own_keys, spelling[:1]) if len(spelling) > 1 else []
    found = process.extract(spelling, alike, scorer=OSA.distance, score_cutoff=allowed, limit=30)
    return [(distance, min(index().named(name))) for name, distance, _ in found]


def _splits(typed: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Each way to cut the words into a town and the rest, in either order."""
    for cut in range(len(typed) - 1, 0, -1):
        yield typed[:cut], typed[cut:]
    for cut in range(1, len(typed)):
        yield typed[cut:], typed[:cut]


def _as_regions(rest: list[str], most: int = 2) -> Iterator[list[list[str]]]:
    """Each way to read the words as at most two names of provinces or countries."""
    if not rest:
        yield []
    elif most:
        for cut in range(1, len(rest) + 1):
            if regions := index().regions.get("".join(rest[:cut])):
                yield from ([regions, *more] for more in _as_regions(rest[cut:], most - 1))
