"""The shipped index: a read-only SQLite file, of which a worker holds only a part."""

import json
import sqlite3
import threading
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from calculators.languages import ENGLISH

INDEX_FILE = Path(__file__).with_name("index.sqlite")
LARGE = 15_000  # People. A smaller namesake does not put a town of this size in question.
LAST_LETTER = "\U0010ffff"
NEIGHBOURS = 600  # Keys on each side of a misspelling, in alphabetical order, that it may be.
_SIZEABLE_TOWNS = 40_000  # The first so many, down to about 13,000 people.
_BARE_COUNTIES = ("GB", "IE", "IT", "ES", "FR", "BE", "PH", "IN")  # Kent, but Kent County, US.

SCHEMA = """
-- Numbered from the largest. Positions are in hundredths of a degree. `marked` lists the languages
-- whose label ends in coordinates.
CREATE TABLE towns (town INTEGER PRIMARY KEY, name, north, east, population, rank, area, marked);
-- Where a language has a name of its own for the town.
CREATE TABLE local_names (town INTEGER, language, name, PRIMARY KEY (town, language)) WITHOUT ROWID;
-- What neighbours share: the regions that they lie in, finest first,
CREATE TABLE areas (area INTEGER PRIMARY KEY, zone, province, regions, frame);
-- and what stands on either side of their names in a label, as text and as keys.
CREATE TABLE frames (frame, language, head, tail, head_key, tail_key,
                     PRIMARY KEY (frame, language)) WITHOUT ROWID;
CREATE TABLE names (key, town, kind, PRIMARY KEY (key, town)) WITHOUT ROWID;
-- The keys of large towns and of divisions by first letter, to compare with a misspelling.
CREATE TABLE spellings (initial PRIMARY KEY, keys);
CREATE TABLE lookups (name PRIMARY KEY, json);
"""
_TOWN = """
    SELECT town, name, north, east, population, zone, province, marked,
           (SELECT json_group_object(language, head || coalesce(
                (SELECT name FROM local_names AS local
                 WHERE local.town = towns.town AND local.language = frames.language),
                towns.name) || tail)
            FROM frames WHERE frames.frame = areas.frame)"""
_MATCH = "town, kind, rank, population, north, east, zone, province, regions"
_NAMED = "names JOIN towns USING (town) JOIN areas USING (area)"


class Kind(IntEnum):
    """How a name belongs to a town, the strongest claim last."""

    LOOSE = 0  # Any other name that GeoNames lists. Offered, but never assumed.
    ALIAS = 2  # Another spelling, or a large city's former name.
    OWN = 3  # Its name in one of our languages.
    FORMER = 4  # In its own language: a division that it replaced or took in.
    OFFICIAL = 5  # In its own language: the name of the division.


class Rank(IntEnum):
    """A town's place among the divisions of China, Taiwan, Korea, Japan and Vietnam."""

    NONE = 0
    DISTRICT = 1  # Or a township of Taiwan, or a town or village of Japan.
    COUNTY = 2  # Or a city of that level.
    CITY = 3  # A prefecture, a metropolitan city, or a county of Taiwan.


@dataclass(frozen=True)
class Town:
    name: str
    full_name: str
    zone: str
    latitude_deg: float
    longitude_deg: float
    population: int  # 0 where it is unknown, as for most counties.
    province: str  # GeoNames codes: "US.ME"
    country: str  # and "US".
    labels: Mapping[str, str] = field(compare=False)  # By language.
    number: int = field(compare=False)

    def label(self, language: str) -> str:
        """What a page in that language shows, and writes into its links. It finds this town."""
        return self.labels.get(language, self.full_name)


class Match(NamedTuple):
    """A town that bears some name, with what is needed to weigh it against the others."""

    number: int
    kind: int
    rank: int
    population: int
    north: int
    east: int
    zone: str
    province: str
    region_numbers: str

    @property
    def country(self) -> str:
        return self.province[:2]

    @property
    def regions(self) -> list[str]:
        return self.region_numbers.split()


class Index:
    def __init__(self) -> None:
        self._thread = threading.local()
        lookups = dict(self._rows("SELECT name, json FROM lookups"))
        # A key, to the numbers of the countries, provinces and divisions that it names.
        self.regions: dict[str, str] = json.loads(lookups["regions"])
        # A country or province, to its largest towns.
        self.largest: dict[str, list[int]] = json.loads(lookups["largest"])
        self.largest_of_county = self._largest_of_counties()
        self.towns = range(self._rows("SELECT max(town) + 1 FROM towns")[0][0])

    def _rows(self, query: str, *values: object) -> list[Any]:
        if not hasattr(self._thread, "file"):  # "Immutable" takes no lock and writes nothing.
            self._thread.file = sqlite3.connect(f"{INDEX_FILE.as_uri()}?immutable=1", uri=True)
        rows: list[Any] = self._thread.file.execute(query, values).fetchall()
        return rows

    def _largest_of_counties(self) -> dict[str, int]:
        """Of the counties that have a sizeable town, and that people name without their rank."""
        query = f"""
            SELECT regions, min(town) AS first FROM towns JOIN areas USING (area)
            WHERE town < ? AND substr(province, 1, 2) IN ({_marks(_BARE_COUNTIES)})
            GROUP BY area ORDER BY first DESC"""
        rows = self._rows(query, _SIZEABLE_TOWNS, *_BARE_COUNTIES)
        largest = {region: town for regions, town in rows for region in regions.split()}
        return {region: town for region, town in largest.items() if region not in self.largest}

    def town(self, number: int) -> Town:
        query = f"{_TOWN} FROM towns JOIN areas USING (area) WHERE town = ?"
        return _town(*self._rows(query, number)[0])

    def named(self, key: str) -> list[Match]:
        """The towns with exactly this key, largest first."""
        query = f"SELECT {_MATCH} FROM {_NAMED} WHERE key = ? ORDER BY town"
        return list(map(Match._make, self._rows(query, key)))

    def local_names(self, town: int) -> list[str]:
        return [name for (name,) in self._rows("SELECT name FROM local_names WHERE town = ?", town)]

    def known(self, keys: Collection[str], least: Kind = Kind.LOOSE) -> set[str]:
        """Those of the keys that some town bears."""
        query = f"SELECT key FROM names WHERE key IN ({_marks(keys)}) AND kind >= ?"
        return {key for (key,) in self._rows(query, *keys, least)}

    def regions_of(self, towns: Collection[int]) -> dict[int, list[str]]:
        query = f"""SELECT town, regions FROM towns JOIN areas USING (area)
                    WHERE town IN ({_marks(towns)})"""
        return {town: regions.split() for town, regions in self._rows(query, *towns)}

    def labelled(self, whole: str, keys: list[str]) -> list[Town]:
        """The towns with one of the keys whose label, short of coordinates, begins `whole`."""
        query = f"""
            {_TOWN} FROM {_NAMED} WHERE key IN ({_marks(keys)})
            AND EXISTS (SELECT 1 FROM frames WHERE frames.frame = areas.frame
                        AND instr(?, head_key || key || tail_key) = 1)"""
        return [_town(*row) for row in self._rows(query, *keys, whole)]

    def between(self, first: str, last: str, most: int, least: Kind = Kind.ALIAS) -> list[int]:
        """The largest towns with a key in that range."""
        query = """SELECT DISTINCT town FROM names WHERE key BETWEEN ? AND ? AND kind >= ?
                   ORDER BY town LIMIT ?"""
        return [number for (number,) in self._rows(query, first, last, least, most)]

    def spellings(self, key: str, shared: int) -> list[str]:
        """Keys that this may be a slip for. A small town's must share so many first letters."""
        query = """
            WITH earlier AS (SELECT key FROM names WHERE key BETWEEN ?1 AND ?2
                             ORDER BY key DESC LIMIT ?4),
                 later AS (SELECT key FROM names WHERE key BETWEEN ?2 AND ?1 || ?3
                           ORDER BY key LIMIT ?4)
            SELECT group_concat(key, ' ')
            FROM (SELECT key FROM earlier UNION ALL SELECT key FROM later)
            WHERE abs(length(key) - length(?2)) <= 2"""
        small = self._rows(query, key[:shared], key, LAST_LETTER, NEIGHBOURS)
        large = self._rows("SELECT keys FROM spellings WHERE initial = ?", key[0])
        return " ".join(keys for (keys,) in large + small if keys).split()


def _marks(values: Collection[object]) -> str:
    return ", ".join("?" * len(values))


def _town(
    number: int,
    name: str,
    north: int,
    east: int,
    population: int,
    zone: str,
    province: str,
    marked: str,
    labels_json: str,
) -> Town:
    latitude, longitude = north / 100, east / 100
    labels = json.loads(labels_json)
    for language in marked.split():
        labels[language] += f" ({latitude:.2f}, {longitude:.2f})"
    where = zone, latitude, longitude
    return Town(name, labels[ENGLISH], *where, population, province, province[:2], labels, number)


@cache
def index() -> Index:
    return Index()
