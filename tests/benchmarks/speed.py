"""Charts, pages and place searches beside other libraries, in one run."""

import gc
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import sxtwl
from lunar_python import Solar
from tyme4py.solar import SolarTime

from calculators.engines.charts import chart
from calculators.engines.clocks import Birth, Clock
from calculators.engines.zones import zone_on
from calculators.places.search import find, suggest
from tests.benchmarks.births import adult, birth, query
from tests.benchmarks.client import Client
from tests.server import Server
from tests.support import BAZI

ROUNDS, BATCH, RESTARTS = 40, 25, 5
# Each page beside the reading, and how many times the reading's time it may take.
FURTHER_PAGES = {
    "/bazi-chart/": 1.5,
    f"{BAZI}details/": 2,
    f"{BAZI}years/": 2,
    f"{BAZI}wedding-days/": 3,
}


def ours(moment, town):
    place = zone_on(town.zone, moment.date()), town.longitude_deg
    return chart(Birth(moment.date(), moment.time(), *place), Clock.TRUE_SOLAR)


def lunar_python(moment, town):
    return Solar.fromYmdHms(*moment.timetuple()[:6]).getLunar().getEightChar().toString()


def tyme4py(moment, town):
    lunar_hour = SolarTime.from_ymd_hms(*moment.timetuple()[:6]).get_lunar_hour()
    return lunar_hour.get_eight_char().get_name()


def with_sxtwl(moment, town):
    day = sxtwl.fromSolar(moment.year, moment.month, moment.day)
    return day.getYearGZ(), day.getMonthGZ(), day.getDayGZ(), day.getHourGZ(moment.hour)


def first_answer(home, random):
    path = f"{BAZI}?{query(birth(random), birth(random))}"
    started = perf_counter()
    with Server(home) as server:
        assert server.get(path)[0] == 200
        return perf_counter() - started


def main(home):
    random = Random(1)
    first, *later = (first_answer(home, random) for _ in range(1 + RESTARTS))
    print(f"First result page after the first start: {first:.1f} s")
    print(f"After a restart: {min(later):.1f} to {max(later):.1f} s (target: at most 3)")
    with Server(home) as server:
        client = Client(server)

        def fetch(path):
            assert client.get(path) == 200

        fetch(f"{BAZI}?{query(birth(random), birth(random))}")

        gc.freeze()  # Or the libraries would pay for collecting around our place index.
        seconds = defaultdict(list)
        for _ in range(ROUNDS):
            births = [birth(random) for _ in range(BATCH)]
            queries = [query(adult(random), adult(random)) for _ in births]
            names = [town.name for _, town in births]
            for name, task, inputs in (
                ("chart", ours, births),
                ("lunar-python", lunar_python, births),
                ("tyme4py", tyme4py, births),
                ("sxtwl", with_sxtwl, births),
                ("page", fetch, [(f"{BAZI}?{q}",) for q in queries]),
                *((path, fetch, [(f"{path}?{q}",) for q in queries]) for path in FURTHER_PAGES),
                ("JSON", fetch, [(f"{BAZI}result.json?{q}",) for q in queries]),
                ("place by name", find, [(name,) for name in names]),
                (
                    "place misspelt",
                    lambda text: find(text).choices,
                    [(name + "qx",) for name in names],
                ),
                ("place suggestions", suggest, [(name[:3],) for name in names]),
            ):
                for arguments in inputs:
                    started = perf_counter()
                    task(*arguments)
                    seconds[name].append(perf_counter() - started)

    took = {name: median(each) for name, each in seconds.items()}
    for name, each in took.items():
        print(f"{name:34} {each * 1e6:9,.1f} µs")
    fastest = min(took[name] for name in ("lunar-python", "tyme4py", "sxtwl"))
    print(f"Fastest library / chart: {fastest / took['chart']:.0f} (target: at least 100)")
    for name, charts, target in (
        ("page", 2, 0.75),
        ("JSON", 2, 0.35),
        *((name, 1, 1) for name in took if name.startswith("place")),
    ):
        ratio = took[name] / (charts * took["lunar-python"])
        print(f"{name} / {charts} lunar-python chart(s): {ratio:.2f} (target: at most {target})")
    for path, target in FURTHER_PAGES.items():
        print(f"{path} / the reading: {took[path] / took['page']:.2f} (target: at most {target})")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
