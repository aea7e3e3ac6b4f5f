"""Seeded pairs of births, as wall-clock times in UTC+8."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from calculators.replay.ephemeris import FIRST_YEAR, LAST_YEAR, terms

DEFAULT_CASES = 240
DEFAULT_SEED = 20260925
OFFSET = timedelta(hours=8)
_START = datetime(FIRST_YEAR, 1, 1)
_MINUTES = (datetime(LAST_YEAR + 1, 1, 1) - _START) // timedelta(minutes=1)


@dataclass(frozen=True)
class Case:
    number: int
    kind: str
    a: datetime
    b: datetime


def composition(count: int) -> dict[str, int]:
    """A twelfth of the cases lie at each kind of boundary."""
    edge = count // 12
    return {
        "uniformRandom": count - 2 * edge,
        "earlyLateZiBoundary": edge,
        "solarTermBoundary": edge,
    }


def cases(count: int, seed: int) -> Iterator[Case]:
    random = Random(seed)
    draws = (uniform, _at_zi_hour, _near_a_term)
    plan = zip(composition(count).items(), draws, strict=True)
    kinds = ((kind, draw) for (kind, times), draw in plan for _ in range(times))
    for number, (kind, draw) in enumerate(kinds, start=1):
        pair = [draw(random), uniform(random)]
        random.shuffle(pair)
        yield Case(number, kind, *pair)


def uniform(random: Random) -> datetime:
    return _START + timedelta(minutes=random.randrange(_MINUTES))


def _at_zi_hour(random: Random) -> datetime:
    return uniform(random).replace(hour=random.choice((23, 0)))


def _near_a_term(random: Random) -> datetime:
    _, instant = random.choice(terms())
    reach_s = random.choice((5, 300, 3 * 86400))
    return instant + OFFSET + timedelta(seconds=random.randint(-reach_s, reach_s))
