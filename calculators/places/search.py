"""From what a person typed to one town, or to a choice."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import dist

from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from calculators.places.index import Kind, Town, index, starting_with
from calculators.places.spelling import key, without_rank, words

CLEAR_WINNER = 20  # Times the population of the next town of that name.
OVERSHADOWED = 3  # A city this many times larger is a rival even by a former name (Calcutta).
SAME_AREA_DEG = 0.25  # Namesakes this close are one place, within a minute of solar time.
MOST_CHOICES = 12
MOST_SUGGESTIONS = 6
MOST_WORDS = 24  # More than any full name has.


@dataclass(frozen=True)
class Found:
    town: Town | None  # The clear winner, if there is one.
    choices: tuple[Town, ...] = ()  # Otherwise rivals, or failing those, near matches.
    known: bool = True  # False when no town has that name.


def find(text: str) -> Found:
    typed = words(text)
    if not typed or len(typed) > MOST_WORDS:
        return Found(None, known=False)
    matches = index().named("".join(typed))
    for number, kind in matches.items():
        if kind is Kind.FULL:
            return Found(index().town(number))
    if all(kind is Kind.LOOSE for kind in matches.values()):
        matches = matches | _in_region(typed)
    regions = index().regions.get("".join(typed), [])
    in_regions = [number for region in regions for number in index().largest[region]]
    if not matches:
        return Found(None, _towns(in_regions or _near(typed), MOST_SUGGESTIONS), known=False)

    town = _winner(matches)
    if town and not any(_outranks(region, town) for region in regions):
        return Found(town)
    likely = sorted(n for n in matches if matches[n] is not Kind.LOOSE)
    choices = likely if len(likely) > 1 else [*likely, *sorted(matches)]
    return Found(None, _towns([*choices[:MOST_CHOICES], *in_regions], MOST_CHOICES + 3))


def namesakes(town: Town) -> tuple[Town, ...]:
    """Other towns of the same name, largest first."""
    matches = index().named(key(without_rank(town.name)))
    towns = _towns(sorted(n for n in matches if matches[n] is not Kind.LOOSE), MOST_SUGGESTIONS)
    return tuple(other for other in towns if other != town)


def suggest(text: str) -> tuple[Town, ...]:
    """The largest towns whose name begins with the text."""
    prefix = key(text)
    if len(prefix.encode()) < 3:  # Three letters, or one CJK character.
        return ()
    return _towns(index().beginning(prefix), MOST_SUGGESTIONS)


def _winner(matches: dict[int, Kind]) -> Town | None:
    """The largest town with the best claim to the name, unless it has a real rival."""
    claim = Kind.OWN if Kind.OWN in matches.values() else Kind.ALIAS
    holders = sorted(number for number in matches if matches[number] is claim)
    if not holders:
        return None
    first = index().town(holders[0])
    for number, kind in matches.items():
        other = index().town(number)
        if other.zone == first.zone and _degrees_apart(first, other) < SAME_AREA_DEG:
            continue
        if kind is claim and other.population * CLEAR_WINNER >= first.population:
            return None
        if other.population > first.population * OVERSHADOWED:
            return None
    return first


def _outranks(region: str, town: Town) -> bool:
    """Whether a province is the likelier meaning: Ontario or Texas, but not Jilin or New York.

    The town keeps the name if two of three hold: it lies there, it has exactly that name, and
    no town there is larger.
    """
    named_so = region in index().regions.get(key(town.name), ())
    largest = town.population >= index().town(index().largest[region][0]).population
    return _lies_in(town, region) + named_so + largest < 2


def _degrees_apart(one: Town, other: Town) -> float:
    return dist((one.latitude_deg, one.longitude_deg), (other.latitude_deg, other.longitude_deg))


def _splits(typed: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """Each way to read the words as a town and the rest, in either order."""
    for cut in range(len(typed), 0, -1):
        yield typed[:cut], typed[cut:]
    for cut in range(1, len(typed)):
        yield typed[cut:], typed[:cut]


def _named(name: list[str]) -> dict[int, Kind]:
    joiner = " " if name[-1].isascii() else ""
    return index().named("".join(name)) or index().named(key(without_rank(joiner.join(name))))


def _in_region(typed: list[str]) -> dict[int, Kind]:
    """Towns for "Austin TX", "Paris, France" and "广东省深圳市"."""
    matches: dict[int, Kind] = {}
    for name, rest in _splits(typed):
        if (towns := _named(name)) and (readings := list(_as_regions(rest))):
            for number, kind in towns.items():
                town = index().town(number)
                if any(
                    all(any(_lies_in(town, region) for region in part) for part in reading)
                    for reading in readings
                ):
                    matches[number] = Kind.OWN if kind is Kind.FULL else kind
    return matches


def _as_regions(rest: list[str], most: int = 2) -> Iterator[list[list[str]]]:
    """Each way to read the words as at most two names of provinces or countries."""
    if not rest:
        yield []
    elif most:
        for cut in range(1, len(rest) + 1):
            if regions := index().regions.get("".join(rest[:cut])):
                yield from ([regions, *more] for more in _as_regions(rest[cut:], most - 1))


def _lies_in(town: Town, region: str) -> bool:
    return region in (town.province, town.country) or (
        region == "CN" and town.country in ("HK", "MO")
    )


def _near(typed: list[str]) -> list[int]:
    """Towns that part of the text names, then towns that are a slip or two away."""
    numbers = [
        number
        for name, _ in _splits(typed)
        if len("".join(name).encode()) > 3
        for number, kind in sorted(_named(name).items())[:3]
        if kind is not Kind.LOOSE
    ]
    whole = "".join(typed)
    slips: list[tuple[float, int]] = []
    for spelling in dict.fromkeys((whole, key(anyascii(whole)), typed[0])):
        allowed = 2 if len(spelling) > 5 else 1
        alike = starting_with(index().own_keys, spelling[:1]) if len(spelling) > 1 else []
        near = process.extract(spelling, alike, scorer=OSA.distance, score_cutoff=allowed, limit=30)
        slips += [(distance, min(index().named(name))) for name, distance, _ in near]
    return numbers + [number for _, number in sorted(slips)]


def _towns(numbers: Iterable[int], most: int) -> tuple[Town, ...]:
    return tuple(index().town(number) for number in list(dict.fromkeys(numbers))[:most])
