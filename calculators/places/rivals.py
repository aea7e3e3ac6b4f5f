"""Which of the towns that bear a name is meant, or that the visitor must say."""

from math import dist

from calculators.places import regions
from calculators.places.index import LARGE, Kind, Match, Rank, index
from calculators.places.spelling import has_han, has_hangul, has_kana, words

CLEAR_WINNER = 20  # Times the population of the next town of that name.
OVERSHADOWED = 3  # A city this many times larger is a rival even by a former name (Calcutta).
SAME_AREA = 25  # Hundredths of a degree. Namesakes this close are within a minute of solar time.
CITY_SIZED = 100_000  # People. From here a town is as well known as a county.
WELL_KNOWN = 400_000  # And from here, better than a county that only sounds the same: Yiwu.
FAMOUS = 1_000_000  # And from here, known everywhere.
UNCOUNTED_DIVISION, UNCOUNTED_TOWN = 50_000, 5_000  # People, where the index has no figure.
_EAST_ASIA = ("CN", "TW", "HK", "MO", "KR")
_MUNICIPALITIES = ("CN.22", "CN.23", "CN.28", "CN.33")  # Their districts are known nationwide.


def winner(matches: list[Match]) -> Match | None:
    """The town with the best claim to the name, unless it has a real rival."""
    if any(match.kind >= Kind.FORMER for match in matches):
        return _division(matches)
    large = [match for match in matches if match.population >= LARGE]
    if all(match.kind == Kind.LOOSE for match in large):
        first = _largest(matches)
        # GeoNames' other names for a small town are often a neighbour's, or a misspelling.
        doubtful = first and first.kind == Kind.ALIAS and first.country not in _EAST_ASIA
        return None if doubtful else first
    first = _largest(large)
    small = [m for m in matches if m.population < LARGE and m.kind == Kind.OWN]
    if not first or any(_unsettles(other, first) for other in small):
        return None
    # GeoNames gives a county's name to its seat too: Dancheng to Xincheng.
    counties = (m for m in small if m.rank and first.kind == Kind.ALIAS and same_area(m, first))
    return next(counties, first)


def stands_alone(town: Match, name: list[str]) -> bool:
    """Whether a bare name means this town, and not a province or a namesake that we lack."""
    if any(_outranks(region, town) for region in regions.wide(name)):
        return False
    # Cornwall is England's county before it is Ontario's town, and Var is not Varna.
    city = town.kind >= Kind.OWN and (town.rank or town.population >= CITY_SIZED)
    if not city and regions.abroad(name, town):
        return False
    if town.kind >= Kind.FORMER or (town.rank and town.kind == Kind.OWN and name[0].isascii()):
        return True
    # The index has few of China's villages, and few names of foreign towns in these scripts.
    if has_hangul(name[0]):
        return town.population >= (LARGE if town.country == "KR" else 500_000)
    if has_kana(name[0]):
        return town.population >= (LARGE if town.country == "JP" else 500_000)
    if has_han(name[0]) and town.country not in _EAST_ASIA:
        return town.population >= 500_000
    if town.country == "CN":
        return town.population >= CITY_SIZED
    return town.population >= LARGE or (town.kind == Kind.OWN and not has_han(name[0]))


def passed_over(town: Match, matches: list[Match]) -> list[Match]:
    """The places elsewhere that the name fits too, those that come close to the town first."""
    others = [
        match
        for match in matches
        if not same_area(town, match) and not (town.rank and town.regions[0] in match.regions)
    ]
    return sorted(others, key=lambda m: (not comes_close(m, town), -min(m.kind, Kind.OWN), m))


def comes_close(other: Match, town: Match) -> bool:
    """Whether enough visitors mean this namesake for the result to name it."""
    if town.kind >= Kind.FORMER:  # 吉安 is in Hualien too.
        return other.kind >= Kind.FORMER and other.country != town.country
    if other.kind == Kind.LOOSE:
        return False
    large = other.kind >= Kind.OWN and other.population >= CITY_SIZED
    return large or size(other) * CLEAR_WINNER >= size(town)


def size(town: Match) -> int:
    return town.population or (UNCOUNTED_DIVISION if town.rank else UNCOUNTED_TOWN)


def _largest(matches: list[Match]) -> Match | None:
    claim = max((match.kind for match in matches), default=Kind.LOOSE)
    if claim == Kind.LOOSE:
        return None
    first = min(match for match in matches if match.kind == claim)
    for other in matches:
        if same_area(first, other):
            continue
        # London's Hackney has no figure, and is not to lose to Adelaide's 580 people.
        unmeasured = not other.population and (other.rank or first.population < UNCOUNTED_TOWN)
        if other.kind == claim and (unmeasured or _comparable(other, first)):
            return None
        if other.population > first.population * OVERSHADOWED:
            return None
    return first


def _unsettles(small: Match, large: Match) -> bool:
    """Whether a small town's own name, or a county's, is a rival to a large town's."""
    if same_area(small, large):
        return False
    lesser = large.kind == Kind.ALIAS or (large.country != "VN" and large.population < WELL_KNOWN)
    if small.rank and small.country == "VN" and lesser:
        return True  # Lạc Dương is a district, and the Vietnamese for Luoyang.
    if small.rank and small.country == large.country:
        well_known = large.rank == Rank.CITY or large.population >= WELL_KNOWN
        inside = large.rank and large.regions[0] in small.regions
        return (small.rank == Rank.CITY or not well_known) and not inside
    # GeoNames calls Raha "Raba" too, and has no population for Raba itself.
    uncounted = not small.population and small.country == large.country
    minor = large.population < WELL_KNOWN
    doubted = _comparable(small, large) or (minor and bool(uncounted or small.rank))
    return large.kind == Kind.ALIAS and doubted


def _division(matches: list[Match]) -> Match | None:
    """A county beats a village of its name. Two counties of one name are a question."""
    first = min(matches, key=lambda match: (-match.kind, -match.rank, match.number))
    for other in matches:
        abroad = other.country != first.country and _is_known_abroad(other, first)
        rival = other.kind >= Kind.FORMER or (other.kind == Kind.OWN and abroad)
        # Taipei and Keelung each have a 信義區: one clock, but two labels.
        peer = other.kind == first.kind and other.rank == first.rank == Rank.DISTRICT
        distinct = other != first and (peer or not same_area(first, other))
        if rival and distinct and not _yields(other, first):
            return None
    return first


def _is_known_abroad(town: Match, division: Match) -> bool:
    if division.country == "JP":  # Its names are short, and many are a Korean county's too.
        return bool(town.rank) or town.population >= LARGE
    return town.population >= (LARGE if town.country in ("HK", "MO", "KP") else CITY_SIZED)


def _yields(other: Match, first: Match) -> bool:
    """西安 is the city, and not the district of Liaoyuan; but 朝阳 may well be Beijing's."""
    if first.rank and first.regions[0] in other.regions:
        return True
    if other.kind == Kind.OWN:
        return first.population > other.population * OVERSHADOWED
    if first.rank < Rank.CITY or first.population < CITY_SIZED:
        return False
    if other.country == "JP" != first.country:  # To a Japanese visitor, 中山 is in Yamagata.
        return False
    minor = other.rank == Rank.DISTRICT and other.province not in _MUNICIPALITIES
    return minor or other.kind == Kind.FORMER


def _outranks(region: str, town: Match) -> bool:
    """Whether a province is the likelier meaning: Ontario or Texas, but not Jilin or New York.

    The town keeps the name if two of three hold: it lies there, it has exactly that name, and
    no town there is larger.
    """
    if town.kind == Kind.OFFICIAL and region in town.regions:
        return town.rank == Rank.DISTRICT  # 神奈川 is the prefecture, and not Yokohama's ward.
    named_so = region in regions.named(words(index().town(town.number).name))
    largest = town.population >= index().town(index().largest[region][0]).population
    return (region in town.regions) + named_so + largest < 2


def _comparable(smaller: Match, larger: Match) -> bool:
    return smaller.population * CLEAR_WINNER >= larger.population


def same_area(one: Match, other: Match) -> bool:
    apart = dist((one.north, one.east), (other.north, other.east))
    return one.zone == other.zone and apart < SAME_AREA
