"""From what a person typed to one town, or to a choice."""

from collections.abc import Iterator

from calculators.places import addresses, cuts, matching, regions
from calculators.places.guesses import guess_of_label
from calculators.places.index import LAST_LETTER, Kind, Town, index
from calculators.places.matching import towns
from calculators.places.readings import MOST_CHOICES, Found, read
from calculators.places.rivals import CITY_SIZED
from calculators.places.spelling import key, without_rank, without_river, words

__all__ = ["Found", "find", "namesakes", "suggest"]

MOST_SUGGESTIONS = 6
MOST_NEAR_MATCHES = 4
MOST_WORDS = 60  # More than an address has, at a word for each Chinese or Korean character.


def find(text: str) -> Found:
    typed = words(text)
    if not typed or len(typed) > MOST_WORDS:
        return Found(None, known=False)
    likely_name = text.partition(",")[0] if "," in text else text.split()[-1]
    if town := matching.labelled(typed, key(likely_name)):
        return Found(town, guess=guess_of_label(town, typed))
    reading = read(typed)
    if not reading.firm and (plain := cuts.without_postcode(typed)) != typed:
        typed, reading = plain, read(plain)
    if reading.firm:
        return addresses.commune_or_district(text, reading) or reading.answer()
    address = addresses.find(text)
    if address and (address.town or (address.known and not reading.matches)):
        return address
    if reading.matches:
        return reading.answer()
    if choices := _short_named(text):
        return Found(None, choices)
    return Found(None, known=False, near=lambda: _near(text, typed, address))


def _near(text: str, typed: list[str], address: Found | None) -> tuple[Town, ...]:
    near = towns(_near_matches(text, typed, address), MOST_NEAR_MATCHES)
    in_region = address.choices[:2] if address else ()
    return tuple(dict.fromkeys(near + in_region))


def _short_named(text: str) -> tuple[Town, ...]:
    """The towns called Hay, for Hay-on-Wye. We cannot tell which of them lies on the Wye."""
    first, _, rest = text.partition(",")
    name = words(first)
    short = without_river(name)
    if short == name or regions.named(name):
        return ()
    after_link = matching.named(name[len(short) + 1 :])
    if any(match.kind >= Kind.OWN and match.population >= CITY_SIZED for match in after_link):
        return ()  # "Born in London"
    # The end of "Stowe in Vermont", "Hay on Wye Wales" or "Hay-on-Wye, Powys" may narrow them.
    runs = regions.trailing(words(text))
    ways = [parts for run in runs.values() for parts in run]
    matches = [match for match in matching.named(short) if match.kind != Kind.LOOSE]
    inside = [match for match in matches if regions.hold(ways, match.regions)]
    inside.sort(key=lambda match: not regions.hold(runs[max(runs)], match.regions))
    likely = inside if inside or (rest and ways) else matches
    return towns((match.number for match in likely), MOST_CHOICES)


def _near_matches(text: str, typed: list[str], address: Found | None) -> Iterator[int]:
    """The likeliest first, so that the dearer searches are seldom reached."""
    name, *after = map(words, text.split(","))
    # The middle of "Urmia, West Azarbaijan, Iran" may be a province that we spell otherwise.
    short = name + after[-1] if name and len(after) > 1 and after[-1] else []
    yield from [match.number for match in matching.in_region(short)][:3]
    yield from regions.former_seats(typed)
    if len(after) <= cuts.MOST_PARTS:
        whole = not short or regions.as_parts(typed[len(name) :])
        yield from matching.near_in_region(typed if whole else short, len(name))
    # "Fort Benning, GA" is no slip for Fort Worth, but "Austin, GA" may have the wrong state.
    if address and name and name != typed and typed[0].isascii():
        yield from (match.number for match in matching.named(name) if match.kind != Kind.LOOSE)
    else:
        yield from matching.near(typed)


def namesakes(town: Town) -> tuple[Town, ...]:
    """Divisions of its own local name, then towns of its name, its country's first."""
    name = key(without_rank(town.name))
    numbers = []
    for local in dict.fromkeys(map(key, index().local_names(town.number))):
        divisions = [match.number for match in index().named(local) if match.kind == Kind.OFFICIAL]
        numbers += divisions if town.number in divisions else []
    alike = [match for match in index().named(name) if match.kind != Kind.LOOSE]
    numbers += [match.number for match in sorted(alike, key=lambda m: m.country != town.country)]
    return tuple(other for other in towns(numbers, MOST_SUGGESTIONS) if other != town)


def suggest(text: str) -> tuple[Town, ...]:
    """The largest towns whose name begins with the text."""
    prefix = key(text)
    if len(prefix.encode()) < 3:  # Three letters, or one CJK character.
        return ()
    return tuple(map(index().town, index().between(prefix, prefix + LAST_LETTER, MOST_SUGGESTIONS)))
