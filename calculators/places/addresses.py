"""An address, of which we know only some parts, read as the finest of them."""

from dataclasses import replace
from itertools import chain

from calculators.places import cuts, matching, regions, rivals
from calculators.places.cuts import Cut, Part
from calculators.places.guesses import guess
from calculators.places.index import Kind, Match, Rank, Town, index
from calculators.places.readings import MOST_CHOICES, Found, Reading, read
from calculators.places.regions import Parts
from calculators.places.spelling import key, without_river


def find(text: str) -> Found | None:
    """None unless some words are surely the place, and not a part of some other name."""
    for cut in cuts.cuts(text):
        reading = read(cut.place, cut.from_country_down)
        way = _from_country_down if cut.from_country_down else _after_comma
        if reading.firm and (found := way(cut, reading)):
            return found
    return None


def commune_or_district(text: str, reading: Reading) -> Found | None:
    """A Vietnamese address of three parts most often begins with a commune. So "Chi Lăng, Lạng Sơn,
    Lạng Sơn" may mean that ward of the city, and not the district of Chi Lăng."""
    town = reading.winner
    if not town or town.country != "VN":
        return None
    country = regions.named(["vn"])
    rest = [part for part in cuts.parts(text)[1:] if regions.named(part) != country]
    around = read(cuts.without_postcode(list(chain(*rest)))).winner if len(rest) > 1 else None
    if not around or rivals.same_area(town, around):
        return None
    return Found(None, matching.towns((around.number, town.number), MOST_CHOICES))


def _from_country_down(cut: Cut, reading: Reading) -> Found | None:
    town = reading.winner
    if not cut.clean and town and not town.rank and town.population < rivals.WELL_KNOWN:
        return None
    if not _is_a_place(cut, reading):
        return None
    return _division_further_on(cut, reading) or _as_it_stands(cut, reading)


def _after_comma(cut: Cut, reading: Reading) -> Found | None:
    town = reading.winner
    # "Kent" or "New York" is as likely the region of a town that we lack.
    parts = regions.as_parts(cut.place)
    if not town or (parts and not _is_surely_the_town(town, parts)):
        return _town_in_province(cut, parts) or replace(reading.question(), known=False)
    if not _is_a_place(cut, reading):
        return None
    for part in cuts.parts_between_commas(cut.unread):
        if found := _town_before(part, cut, town):
            return found
    return _as_it_stands(cut, reading)


def _is_a_place(cut: Cut, reading: Reading) -> bool:
    town = reading.winner
    well_known = town and (town.rank == Rank.CITY or town.population >= rivals.CITY_SIZED)
    divided = any(match.kind >= Kind.FORMER for match in reading.matches)
    return bool(well_known or reading.qualified or reading.regions or (cut.clean and divided))


def _is_surely_the_town(town: Match, parts: Parts) -> bool:
    """Seoul, "New York, NY", or Los Angeles in the county of its name."""
    twice = len(parts) > 1 and parts[0] & parts[1]
    own_county = parts[0] & set(town.regions) and not parts[0] & index().largest.keys()
    return bool((town.rank == Rank.CITY and town.kind >= Kind.OWN) or twice or own_county)


def _as_it_stands(cut: Cut, reading: Reading) -> Found:
    if reading.winner:
        return replace(reading.answer(), unread=cut.unread)
    return replace(reading.question(), known=not reading.regions)


def _division_further_on(cut: Cut, reading: Reading) -> Found | None:
    """The county in 重庆市重庆郊县忠县, which follows a part that we do not know."""
    head = reading.winner
    around = {head.regions[0]} if head and head.rank else set(reading.regions)
    finest: tuple[Match, Part] | None = None
    doubtful: list[Match] = []
    for part in cuts.divisions_in(cut.unread):
        divisions = [m for m in index().named("".join(part.name)) if m.kind >= Kind.FORMER]
        # An address may repeat its city or province, which tells us nothing.
        divisions = [m for m in divisions if not head or m.regions[0] not in head.regions]
        inside = [match for match in divisions if around.intersection(match.regions)]
        if part.whole and (winner := rivals.winner(inside)):
            finest, head, around, doubtful = (winner, part), winner, {winner.regions[0]}, []
        elif inside:
            doubtful += [match for match in inside if not head or not rivals.same_area(match, head)]
        elif head and part.whole and part.name[-1] in "县市旗":
            # 兴义市普安县 puts the county in the wrong prefecture.
            doubtful += [match for match in divisions if match.province == head.province]
    if doubtful:
        numbers = [match.number for match in doubtful[: MOST_CHOICES - 1]]
        numbers += [head.number] if head else []
        return Found(None, matching.towns(numbers, MOST_CHOICES))
    return finest and Found(index().town(finest[0].number), unread=finest[1].unread)


def _town_in_province(cut: Cut, province: Parts) -> Found | None:
    """Füssen in "Füssen, Ostallgäu, Bayern", where we do not know the district."""
    parts = list(cuts.parts_between_commas(cut.unread))
    if not province or len(parts) < 2 or regions.as_parts(parts[0].name):
        return None
    for part in parts[1:]:
        inside = [m for m in matching.named(part.name) if regions.hold([province], m.regions)]
        town = rivals.winner(inside)
        # Before a country, the unknown part is a province, which may have its own such town.
        if town and regions.name_province_of(cut.place, town):
            return _town_of(part, town, inside)
    return None


def _town_before(part: Part, cut: Cut, seat: Match) -> Found | None:
    """In "Sochi, Krasnodar, Russia", the city stands for the province that is named after it."""
    named = matching.named(part.name) or matching.named(without_river(part.name))
    matches = [match for match in named if match.country == seat.country]
    if not matches:
        return None
    city = index().town(seat.number)
    if seat.number in (match.number for match in matches):
        return Found(city, unread=part.unread)
    # A district stands for no province, and what comes before it is one of its communes.
    is_district = Rank.NONE < seat.rank < Rank.CITY and regions.name_province_of(cut.place, seat)
    named_after = not is_district and _province_key(city).startswith(cut.place[0][:-1])
    inside = [
        match
        for match in matches
        if rivals.same_area(match, seat) or (named_after and match.province == seat.province)
    ]
    if town := rivals.winner(inside):
        return _town_of(part, town, inside)
    if is_district:
        return None
    matches.sort(key=lambda match: match.province != seat.province)
    return Found(None, (*matching.towns((m.number for m in matches), MOST_CHOICES - 2), city))


def _province_key(town: Town) -> str:
    names = town.full_name.split(", ")
    return key(names[-2]) if len(names) > 1 else ""


def _town_of(part: Part, town: Match, matches: list[Match]) -> Found:
    doubt = guess(town, matches, part.name)
    return Found(index().town(town.number), unread=part.unread, guess=doubt)
