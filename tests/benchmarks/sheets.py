"""A sheet and a report beside a pair's reading, in one run: processor time, gzip included."""

from collections import defaultdict
from gzip import decompress
from random import Random
from statistics import median
from time import process_time

from django.test import Client

from tests.support import BAZI, PREFIXES, couple

ROUNDS = 60
TARGETS = {"/bazi-chart/": 1.5, f"{BAZI}report/": 5}  # In readings.
BIRTHS = {"time and sex": "time=09:30&sex=female", "date only": ""}


def main():
    random, client = Random(1), Client(headers={"Accept-Encoding": "gzip", "Host": "localhost"})

    def born(more):
        year, month, day = random.randint(1950, 2005), random.randint(1, 12), random.randint(1, 28)
        return f"year={year}&month={month}&day={day}&place=Beijing,+China&{more}"

    for language, prefix in PREFIXES.items():
        for given, more in BIRTHS.items():
            seconds = defaultdict(list)
            for _ in range(ROUNDS):
                query = couple(born(more), born(more))
                for path in (BAZI, *TARGETS):
                    started = process_time()
                    response = client.get(f"{prefix}{path}?{query}")
                    seconds[path].append(process_time() - started)
                    assert b'id="share"' in decompress(response.content), query
            reading = median(seconds[BAZI])
            print(f"{language}, {given}: a reading takes {reading * 1e3:.1f} ms")
            for path, target in TARGETS.items():
                ratio = median(seconds[path]) / reading
                print(f"  {path:28} {ratio:.1f} readings (target: at most {target})")


if __name__ == "__main__":
    main()
