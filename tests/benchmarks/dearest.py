"""The dearest requests that we know of within the limits, beside a reading.

Each goes once to a new server, which has drawn such a page before but has not met these years or
towns. Exits with 1 past the limit.
"""

import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import repeat
from urllib.parse import urlencode

from calculators.births.party import KEYS
from calculators.births.person import NAME_LIMIT
from calculators.engines.calendars import Calendar
from calculators.engines.charts import month_pillars, year_pillar
from calculators.forms.fields import FIELD_LIMIT
from calculators.places.search import find
from calculators.site.errors import QUERY_LIMIT
from tests.benchmarks.client import Client
from tests.births.fuzzing import SAMPLES, form_with
from tests.groups import BAZI_GROUP, twelve
from tests.places.junk import junk
from tests.server import Server
from tests.support import BAZI, BUSIEST, JUN, MINA, couple

ROUNDS, LIMIT = 11, 10


def everyone(**parameters):
    """A group in which each parameter has a value for each person."""
    return {
        f"{key}-{name}": value
        for name, values in parameters.items()
        for key, value in zip(KEYS, values, strict=True)
    }


def lunar(calendar, first):
    """In the twelfth month, so that each birth touches two years."""
    years = range(first, first + 48, 4)
    same = {"calendar": calendar, "month": 12, "day": 20, "time": "10:00", "place": "Hanoi"}
    return everyone(year=years, **{name: [value] * len(KEYS) for name, value in same.items()})


def pillars(first):
    """Each is looked for in every sixtieth year."""
    years = map(year_pillar, range(first, first + len(KEYS)))
    return everyone(pillars=[f"{year} {month_pillars(year)[11]} 甲子" for year in years])


def dearest(texts, read):
    """The twelve that take longest, and twelve others to warm up with."""
    cost = {text: min(repeat(partial(read, text), number=1, repeat=3)) for text in texts}
    ordered = sorted(cost, key=cost.get)
    return ordered[-2 * len(KEYS) : -len(KEYS)], ordered[-len(KEYS) :]


def junk_dates():
    """Pieces of real ones, repeated to the limit."""
    random = Random(21)
    for sample in "|".join(SAMPLES.values()).split("|") * 10:
        start = random.randrange(len(sample))
        yield (sample[start : start + random.randint(1, 12)] * FIELD_LIMIT)[:FIELD_LIMIT]


def group(query, ending="/"):
    """With as many of them as the limit on a query has room for."""
    while len(urlencode(query)) > QUERY_LIMIT:
        query.popitem()
    return f"{BAZI_GROUP.removesuffix('/')}{ending}?{urlencode(query)}"


def cases():
    """For each, an address to warm up with, and the one to time."""
    for calendar in list(Calendar)[1:]:
        yield f"Twelve {calendar} years", [group(lunar(calendar, year)) for year in (1901, 1955)]
    yield "Twelve people by their pillars", [group(pillars(year)) for year in (1950, 1970)]
    for name, read, ending in (
        ("Twelve junk places", find, "/"),
        ("The same as JSON, with near matches", lambda text: find(text).choices, ".json"),
    ):
        yield name, [group(twelve(towns=some), ending) for some in dearest(junk(200), read)]
    dates = dearest(junk_dates(), lambda text: form_with("year", text).is_valid())
    yield "Twelve junk dates", [group(everyone(year=some)) for some in dates]
    untimed = f"{BAZI}report/?{couple(MINA, JUN)}&custom=vietnam"
    yield "A report with no times", [f"{untimed}&year={year}&from={year}" for year in (2030, 2060)]
    card = "/ja/cards/bazi/balanced/jia/yi-tall.png?"
    named = (dict.fromkeys(("name1", "name2"), letter * NAME_LIMIT) for letter in "愛鬱")
    yield "A tall picture with long names", [card + urlencode(names) for names in named]
    yield "The sitemap", ["/sitemap.xml"] * 2


def seconds(client, address):
    started = perf_counter()
    assert client.get(address) == (400 if ".json" in address else 200), address
    return perf_counter() - started


def main(home):
    addresses, ratios = dict(cases()), defaultdict(list)
    for _ in range(ROUNDS):
        with Server(home) as server:
            client = Client(server)
            for name, (warming, timed) in addresses.items():
                seconds(client, warming)
                reading = median(seconds(client, f"{BAZI}?{couple(*BUSIEST)}") for _ in range(9))
                ratios[name].append(seconds(client, timed) / reading)
    for name, each in ratios.items():
        print(f"{name:36} {median(each):4.1f} readings (target: at most {LIMIT})")
    return max(map(median, ratios.values())) <= LIMIT


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(not main(Path(folder)))
