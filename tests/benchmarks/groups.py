"""Twelve people beside a pair, in one run: the processor time of a page, gzip included."""

from collections import defaultdict
from gzip import decompress
from random import Random
from statistics import median
from time import process_time
from urllib.parse import urlencode

from django.test import Client

from calculators.births.party import KEYS
from calculators.places.index import index
from calculators.site.errors import QUERY_LIMIT
from tests.groups import longest_towns, twelve
from tests.support import BAZI, PREFIXES, SAJU

ROUNDS = 30
TARGET = 4


def main():
    random, client = Random(1), Client(headers={"Accept-Encoding": "gzip", "Host": "localhost"})

    for language, prefix in PREFIXES.items():
        towns = longest_towns(language, among=len(index().towns))
        longest = len(urlencode(twelve(language, towns)))
        print(f"{language}: a query of {longest:,} bytes (limit: {QUERY_LIMIT:,})")
        for calculator in (BAZI, SAJU):
            seconds = defaultdict(list)
            for _ in range(ROUNDS):
                query = twelve(language, random.sample(towns, len(towns)))
                query |= {f"{key}-year": random.randint(1900, 2005) for key in KEYS}  # Adults.
                pair = {name: text for name, text in query.items() if name[0] in "ab"}
                for route, sent in (("", pair), ("group/", query)):
                    address = f"{prefix}{calculator}{route}?{urlencode(sent)}"
                    started = process_time()
                    response = client.get(address)
                    seconds[route].append(process_time() - started)
                    assert b'id="share"' in decompress(response.content), address
            two, all_twelve = (median(each) * 1e3 for each in seconds.values())
            print(
                f"  {calculator:21} pair {two:.1f} ms, twelve {all_twelve:.1f} ms: "
                f"{all_twelve / two:.1f} (target: at most {TARGET})"
            )


if __name__ == "__main__":
    main()
