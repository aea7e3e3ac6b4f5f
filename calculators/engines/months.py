"""A year's twelve months (流月). Each is read against a chart as a year is."""

from calculators.engines.almanac import term_instants
from calculators.engines.charts import month_pillars, year_pillar
from calculators.engines.years import Year


def months(number: int) -> list[Year]:
    """Numbered from 1, which 立春 opens: the second term of that Gregorian year."""
    terms = (*term_instants(number)[1:], *term_instants(number + 1)[:2])
    pillars = month_pillars(year_pillar(number))
    return [Year(n + 1, pillar, terms[n], terms[n + 1]) for n, pillar in enumerate(pillars)]
