"""The twelve month-opening terms of 1899-2100, from outside lunar-python.

`solar-terms.csv` gives the Sun's apparent longitude of date from JPL's DE423 ephemeris (IAU
2006/2000A precession and nutation), in UT1 before 1972 and UTC after, with no leap second after
2017.
"""

import csv
from datetime import datetime
from functools import cache
from pathlib import Path

FIRST_YEAR, LAST_YEAR = 1900, 2099


@cache
def terms() -> list[tuple[str, datetime]]:
    """Each term from FIRST_YEAR to LAST_YEAR: its name, and its instant in naive UTC."""
    with Path(__file__).with_name("solar-terms.csv").open(encoding="utf-8") as file:
        return [
            (row["term"], datetime.fromisoformat(row["utc"].removesuffix("Z")))
            for row in csv.DictReader(file)
            if FIRST_YEAR <= int(row["year"]) <= LAST_YEAR
        ]
