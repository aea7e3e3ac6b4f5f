"""From what a person typed to one town, or to a choice."""

from dataclasses import dataclass, replace

from calculators.places import addresses, matching, rivals
from calculators.places.addresses import Cut
from calculators.places.guesses import Guess, guess, guess_of_label
from calculators.places.index import LARGE, LAST_LETTER, Kind, Match, Rank, Town, index
from calculators.places.matching import towns
from calculators.places.spelling import has_hangul, key, without_rank, words

MOST_CHOICES = 12
MOST_SUGGESTIONS = 6
MOST_WORDS = 60  # More than an address has, at a word for each Chinese or Korean character.
_POSTAL = ("US", "PR", "VI", "GU")  # Of the many regions called AL or CO, the likely ones.


@dataclass(frozen=True)
class Found:
    town: Town | None  # The clear winner, if there is one.
    choices: tuple[Town, ...] = ()  # Otherwise rivals, or failing those, near matches.
    known: bool = True  # False when no town has that name.
    unread: str = ""  # The finer part of an address that was not read, as typed.
    too_wide: bool = False  # It names a province or country, whose largest towns are the choices.
    guess: Guess | None = None


@dataclass(frozen=True)
class _Reading:
    """What some words, all of them, may stand for."""

    matches: list[Match]
    regions: list[str]  # Provinces and countries.
    qualified: bool  # The town came with a region that it lies in.
    winner: Match | None

    @property
    def firm(self) -> bool:
        return bool(self.regions) or any(match.kind != Kind.LOOSE for match in self.matches)


def find(text: str) -> Found:
    typed = words(text)
    if not typed or len(typed) > MOST_WORDS:
        return Found(None, known=False)
    likely_name = text.partition(",")[0] if "," in text else text.split()[-1]
    if town := matching.labelled(typed, key(likely_name)):
        return Found(town, guess=guess_of_label(town, typed))
    reading = _read(typed)
    if not reading.firm and (plain := addresses.without_postcode(typed)) != typed:
        typed, reading = plain, _read(plain)
    if reading.firm:
        return _found(reading, typed)
    address = next(filter(None, map(_address, addresses.cuts(text))), None)
    if address and (address.town or (address.known and not reading.matches)):
        return address
    if reading.matches:
        return _found(reading, typed)
    return _unknown(text, typed, address)


def _unknown(text: str, typed: list[str], address: Found | None) -> Found:
    name, *regions = map(words, text.split(","))
    # The middle of "Urmia, West Azarbaijan, Iran" may be a province that we spell otherwise.
    short = name + regions[-1] if name and len(regions) > 1 and regions[-1] else []
    in_country = [match.number for match in matching.in_region(short)]
    # "Fort Benning, GA" is no slip for Fort Worth, but "Austin, GA" may have the wrong state.
    if address and name and name != typed and typed[0].isascii():
        elsewhere = [match.number for match in matching.named(name) if match.kind != Kind.LOOSE]
    else:
        elsewhere = matching.near(typed)
    slips = matching.near_in_region(typed) + matching.near_in_region(short)
    near = towns(in_country[:3] + slips + elsewhere, MOST_SUGGESTIONS)
    return Found(None, tuple(dict.fromkeys(near + (address.choices[:3] if address else ()))), False)


def namesakes(town: Town) -> tuple[Town, ...]:
    """Divisions of the same Chinese name, then towns of the same name, its country's first."""
    name = key(without_rank(town.name))
    chinese = town.label("zh-hans").split(" (")[0].split()[-1]
    numbers = [match.number for match in index().named(key(chinese)) if match.kind == Kind.OFFICIAL]
    alike = [match for match in index().named(name) if match.kind != Kind.LOOSE]
    numbers += [match.number for match in sorted(alike, key=lambda m: m.country != town.country)]
    return tuple(other for other in towns(numbers, MOST_SUGGESTIONS) if other != town)


def suggest(text: str) -> tuple[Town, ...]:
    """The largest towns whose name begins with the text."""
    prefix = key(text)
    if len(prefix.encode()) < 3:  # Three letters, or one CJK character.
        return ()
    return tuple(map(index().town, index().between(prefix, prefix + LAST_LETTER, MOST_SUGGESTIONS)))


def _read(typed: list[str], name_last: bool = False) -> _Reading:
    matches, regions = matching.named(typed), matching.wide_regions(typed)
    # A village whose name runs like "Salem, OR" must not hide the town in its state.
    plain = regions or any(
        match.kind >= Kind.FORMER or (match.kind != Kind.LOOSE and match.population >= LARGE)
        for match in matches
    )
    qualified = [] if plain else matching.in_region(typed, name_last)
    if not plain and all(match.population < LARGE and not match.rank for match in qualified):
        regions = _province_in_country(typed)  # "Nevada, USA" is hardly the town in Missouri.
    matches = list({match.number: match for match in sorted(matches + qualified)}.values())
    winner = rivals.winner(matches)
    if winner and winner in qualified:
        winner = winner if not regions or set(regions) & set(winner.regions) else None
    elif winner and not rivals.stands_alone(winner, typed):
        winner = None
    return _Reading(matches, regions, bool(qualified), winner)


def _province_in_country(typed: list[str]) -> list[str]:
    """The province of "中国广东省" or "Vermont, USA"."""
    for cut in range(1, len(typed)):
        one, other = matching.wide_regions(typed[:cut]), matching.wide_regions(typed[cut:])
        for inner, outer in ((one, other), (other, one)):
            seats = {region: index().town(index().largest[region][0]) for region in inner if outer}
            if found := [r for r, town in seats.items() if _is_country_of(town, outer, r)]:
                return found
    return []


def _is_country_of(town: Town, countries: list[str], province: str) -> bool:
    own = matching.wide_regions([town.country.lower()])
    return province not in own and bool(set(own) & set(countries))


def _address(cut: Cut) -> Found | None:
    """None unless the words are surely the place, and not a part of some other name."""
    reading = _read(cut.place, cut.from_country_down)
    town = reading.winner
    if not reading.firm:
        return None
    if not cut.from_country_down:
        # After a comma, "Kent" or "New York" is as likely the region of a town that we lack.
        parts = next(matching.as_regions(cut.place), [])
        if not town or (parts and not _is_surely_the_town(town, parts)):
            return replace(_found(replace(reading, winner=None), cut.place), known=False)
    elif not cut.clean and town and not town.rank and town.population < rivals.WELL_KNOWN:
        return None
    well_known = town and (town.rank == Rank.CITY or town.population >= rivals.CITY_SIZED)
    divided = any(match.kind >= Kind.FORMER for match in reading.matches)
    if not (well_known or reading.qualified or reading.regions or (cut.clean and divided)):
        return None
    found = _found(reading, cut.place)
    if town and found.town and (county := _county_named(cut.unread, town.province)):
        return Found(None, (county, found.town))
    if town and found.town and (finer := _town_before(cut, town, found.town)):
        return finer
    return replace(found, unread=cut.unread) if town else replace(found, known=not reading.regions)


def _county_named(unread: str, province: str) -> Town | None:
    """The county in 兴义市普安县, where the address puts it in the wrong prefecture."""
    if name := addresses.leading_county(unread):
        for match in index().named(name):
            if match.kind >= Kind.FORMER and match.province == province:
                return index().town(match.number)
    return None


def _town_before(cut: Cut, seat: Match, town: Town) -> Found | None:
    """In "Sochi, Krasnodar, Russia", the city stands for the province that is named after it."""
    street, name = addresses.last_part(cut.unread)
    if cut.from_country_down or not name:
        return None
    matches = [match for match in matching.named(name) if match.country == seat.country]
    if seat.number in (match.number for match in matches):
        return Found(town, unread=street)
    province = key(town.full_name.split(", ")[-2]) if ", " in town.full_name else ""
    named_after = province.startswith(cut.place[0][:-1])
    inside = [
        match
        for match in matches
        if rivals.same_area(match, seat) or (named_after and match.province == seat.province)
    ]
    if winner := rivals.winner(inside):
        return Found(index().town(winner.number), unread=street, guess=guess(winner, inside, name))
    matches.sort(key=lambda match: match.province != seat.province)
    numbers = (match.number for match in matches)
    return Found(None, (*towns(numbers, MOST_SUGGESTIONS), town)) if matches else None


def _is_surely_the_town(town: Match, parts: list[set[str]]) -> bool:
    """Seoul, "New York, NY", or Los Angeles in the county of its name."""
    twice = len(parts) > 1 and parts[0] & parts[1]
    own_county = parts[0] & set(town.regions) and not parts[0] & index().largest.keys()
    return bool((town.rank == Rank.CITY and town.kind >= Kind.OWN) or twice or own_county)


def _found(reading: _Reading, typed: list[str]) -> Found:
    if reading.winner:
        town = index().town(reading.winner.number)
        return Found(town, guess=guess(reading.winner, reading.matches, typed))
    matches = sorted(reading.matches, key=lambda match: -max(match.kind, Kind.OWN))
    likely = [match for match in matches if match.kind != Kind.LOOSE]
    if any(match.kind >= Kind.FORMER for match in likely):  # Divisions first, and no villages.
        large = [match for match in likely if not match.rank and match.population >= LARGE]
        likely = [match for match in likely if match.rank] + large or likely
    elif len(likely) < 2:
        likely = matches
    if not typed[0].isascii():  # 東區 is seldom meant as Busan's, nor 중구 as Taichung's.
        korean = bool(has_hangul(typed[0]))
        likely = sorted(likely, key=lambda match: (match.country == "KR") != korean)
    numbers = [match.number for match in likely]
    if reading.regions:
        most = 3 if numbers else MOST_CHOICES
        regions = _likely_regions(reading.regions, typed)
        largest = [n for region in regions for n in index().largest[region][:most]]
        numbers = sorted({*numbers[: MOST_CHOICES - 3], *largest})
    elif reading.qualified and typed[0].isascii():  # "Zamora, Mexico" may be Zamora de Hidalgo.
        numbers += matching.near_in_region(typed)[: len(numbers) + 2]
    return Found(None, towns(numbers, MOST_CHOICES), known=bool(matches), too_wide=not matches)


def _likely_regions(regions: list[str], typed: list[str]) -> list[str]:
    if len(typed) > 1 or len(typed[0]) != 2:
        return regions
    return [r for r in regions if index().town(index().largest[r][0]).country in _POSTAL] or regions
