"""Two further pillars that follow from the four: conception (胎元) and the life palace (命宮)."""

from calculators.engines.charts import month_pillar
from calculators.engines.cycle import BRANCHES, SIXTY, Branch, Pillar
from calculators.engines.sources import LUNAR_PYTHON, SANMING, TYME, Sources

SOURCES: Sources = {
    "conception": (LUNAR_PYTHON, TYME),
    "life_palace": (SANMING, LUNAR_PYTHON, TYME),
}


def conception(month: Pillar) -> Pillar:
    """Nine months earlier, which is one stem and three branches on."""
    return SIXTY[SIXTY.index(month) - 9]


def life_palace(year: Pillar, month: Branch, hour: Branch) -> Pillar:
    return month_pillar(year, palace_branch(month, hour))


def palace_branch(month: Branch, hour: Branch) -> Branch:
    return BRANCHES[(5 - BRANCHES.index(month) - BRANCHES.index(hour)) % 12]
