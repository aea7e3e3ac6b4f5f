"""BaZi compatibility facts, derived from positions in the stem and branch cycles.

Relations are computed here, not listed, so a slip in one of the engine's tables shows up as a
disagreement. Charts and Ten Gods come straight from lunar-python.
"""

from collections.abc import Mapping
from datetime import datetime
from functools import cache
from itertools import product

from lunar_python import Solar
from lunar_python.util import LunarUtil

Pillars = tuple[str, ...]  # Year, month, day and, if known, hour: ("戊辰", "壬戌", "辛酉", "癸巳").
Fact = tuple[str, str, tuple[str, ...]]  # Type, symbols, and the pillar that holds each symbol.
Seat = tuple[int, bool, str]  # Weight, whether it is A's, and name: the greater is preferred.

STEMS = "甲乙丙丁戊己庚辛壬癸"
BRANCHES = "子丑寅卯辰巳午未申酉戌亥"
PEAKS = range(0, 12, 3)  # Each is the middle of one trine and of one season.

POSITIONS = ("year", "month", "day", "hour")
A_MEMBERS = tuple(f"a.{position}" for position in POSITIONS)
B_MEMBERS = tuple(f"b.{position}" for position in POSITIONS)

WEIGHTS = {
    scenario: tuple(4 - heaviest_first.split().index(position) for position in POSITIONS)
    for scenario, heaviest_first in {
        "marriage": "day month year hour",
        "dating": "day hour month year",
        "friendship": "month day year hour",
        "business": "month day hour year",
        "colleagues": "month year day hour",
        "parent-child": "hour year day month",
        "siblings": "month year hour day",
        "mentor": "month hour day year",
        "in-laws": "year month day hour",
    }.items()
}

GOD_IDS = {
    "比肩": "friend",
    "劫财": "rob-wealth",
    "食神": "eating-god",
    "伤官": "hurting-officer",
    "偏财": "indirect-wealth",
    "正财": "direct-wealth",
    "七杀": "seven-killings",
    "正官": "direct-officer",
    "偏印": "indirect-resource",
    "正印": "direct-resource",
}


def charts(moment: datetime) -> dict[str, Pillars]:
    """Return the pillars of a naive UTC+8 time, keyed by the hour at which the day turns."""
    solar = Solar.fromYmdHms(
        moment.year, moment.month, moment.day, moment.hour, moment.minute, moment.second
    )
    chart = solar.getLunar().getEightChar()
    result: dict[str, Pillars] = {}
    for boundary, sect in (("23", 1), ("0", 2)):
        chart.setSect(sect)
        result[boundary] = (chart.getYear(), chart.getMonth(), chart.getDay(), chart.getTime())
    return result


def stem_facts(a: Pillars, b: Pillars, conventions: Mapping[str, str]) -> set[Fact]:
    """Return the combinations and controls between A's stems and B's."""
    clashes_only = conventions.get("stem-control") == "four-clashes"
    facts: set[Fact] = set()
    for (x, a_member), (y, b_member) in product(_held(a, A_MEMBERS, 0), _held(b, B_MEMBERS, 0)):
        i, j = STEMS.index(x), STEMS.index(y)
        if abs(i - j) == 5:
            facts.add(("stem-combination", x + y, (a_member, b_member)))
        if clashes_only and abs(i - j) != 6:
            continue
        # Each element has two stems, and controls the element two places on.
        steps = (j // 2 - i // 2) % 5
        if steps == 2:
            facts.add(("stem-control", x + y, (a_member, b_member)))
        elif steps == 3:
            facts.add(("stem-control", y + x, (b_member, a_member)))
    return facts


def branch_links(
    a: Pillars, b: Pillars, scenario: str, conventions: Mapping[str, str]
) -> set[Fact]:
    """Return the facts of pairs of branches, and the patterns seated for the scenario."""
    destruction = conventions.get("destruction", "on")
    punishment = conventions.get("punishment", "pair")
    held_a, held_b = _held(a, A_MEMBERS, 1), _held(b, B_MEMBERS, 1)

    seats: dict[str, list[Seat]] = {}
    for is_a, held in ((True, held_a), (False, held_b)):
        for (branch, member), weight in zip(held, WEIGHTS[scenario], strict=False):
            seats.setdefault(branch, []).append((weight, is_a, member))
    present = frozenset(seats)

    facts: set[Fact] = set()
    for (x, a_member), (y, b_member) in product(held_a, held_b):
        for kind, needed in _pair_relations(x, y, destruction, punishment):
            if present.issuperset(needed):
                facts.add((kind, x + y, (a_member, b_member)))
    for kind, symbols in _patterns(conventions.get("semi-trine", "peak")):
        if present.issuperset(symbols) and (members := _best_seating(symbols, seats)):
            facts.add((kind, symbols, members))
    return facts


def ten_gods(a: Pillars, b: Pillars) -> tuple[str, str]:
    """Return what A's day stem sees in B's, and what B's sees in A's."""
    x, y = a[2][0], b[2][0]
    return GOD_IDS[LunarUtil.SHI_SHEN[x + y]], GOD_IDS[LunarUtil.SHI_SHEN[y + x]]


def _held(pillars: Pillars, members: tuple[str, ...], part: int) -> list[tuple[str, str]]:
    """Pair each pillar's stem (part 0) or branch (part 1) with the pillar's name."""
    return [(pillar[part], member) for pillar, member in zip(pillars, members, strict=False)]


def _spell(*positions: int) -> str:
    return "".join(BRANCHES[position % 12] for position in positions)


def _punished_by(branch: int) -> int:
    """Lay the branch's trine over a season, and return the branch that it lands on.

    The trines of 午 and 酉 lie over their own seasons; those of 子 and 卯 exchange theirs.
    """
    side = (branch + 1) % 3 - 1  # -1 for a trine's first branch, 0 for its peak, 1 for its last.
    peak = (branch - 4 * side) % 12
    season = 3 - peak if peak < 6 else peak
    return (season + side) % 12


def _punishment_ring(branch: int) -> str:
    """Follow punishments from a branch until they return to it, which takes one to three steps."""
    ring = [branch]
    while (following := _punished_by(ring[-1])) != branch:
        ring.append(following)
    return _spell(*ring)


@cache
def _pair_relations(x: str, y: str, destruction: str, punishment: str) -> list[tuple[str, str]]:
    """List each relation of two branches, with any branches that it needs on either chart."""
    i, j = BRANCHES.index(x), BRANCHES.index(y)
    opposite = abs(i - j) == 6
    ring = _punishment_ring(i)
    holds = {
        "combination": (i + j) % 12 == 1,
        "clash": opposite,
        "harm": (i + j) % 12 == 7,
        # A yang (even) branch destroys the one three back, a yin branch the one three on.
        "destruction": destruction == "on" and (j - i) % 12 == (3 if i % 2 else 9),
        "self-punishment": x == y == ring,
    }
    relations = [(kind, "") for kind, held in holds.items() if held]
    if x != y and y in ring and (not opposite or punishment == "every-pair"):
        relations.append(("punishment", ring if punishment == "triple" else ""))
    return relations


@cache
def _patterns(semi_trine: str) -> list[tuple[str, str]]:
    """List the type and the branches of every pattern."""
    patterns: list[tuple[str, str]] = []
    for peak in PEAKS:
        patterns += [
            ("trine", _spell(peak - 4, peak, peak + 4)),
            ("semi-trine", _spell(peak - 4, peak)),
            ("semi-trine", _spell(peak, peak + 4)),
            ("directional", _spell(peak - 1, peak, peak + 1)),
        ]
        if semi_trine == "any-two":
            patterns.append(("semi-trine", _spell(peak - 4, peak + 4)))
    for branch in range(12):
        ring = _punishment_ring(branch)
        if len(ring) == 3 and branch == min(map(BRANCHES.index, ring)):
            patterns.append(("triple-punishment", ring))
    return patterns


def _best_seating(symbols: str, seats: Mapping[str, list[Seat]]) -> tuple[str, ...]:
    """Name the pillars of the heaviest seating that uses both people, or none if there is none.

    Equal sums are settled by comparing the seats themselves, branch by branch.
    """
    shared = [
        (sum(weight for weight, _, _ in seating), seating)
        for seating in product(*(seats[branch] for branch in symbols))
        if len({is_a for _, is_a, _ in seating}) == 2
    ]
    return tuple(member for _, _, member in max(shared)[1]) if shared else ()
