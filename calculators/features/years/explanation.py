"""What the explanation of the years shows: the tables, and one year worked through."""

from dataclasses import dataclass

from calculators.engines import almanac, relations, ten_gods, void, years
from calculators.engines.relations import TABLES, Relation
from calculators.engines.stars import ROMANCE
from calculators.features.sheet.explanation import StarTable, sample_pair, star_tables
from calculators.features.sheet.words import star_term
from calculators.features.years.asked import YearsAsked
from calculators.features.years.person import NOTES
from calculators.features.years.reading import Row, Years
from calculators.forms.query import encoded
from calculators.text.terms import terms

_UNREAD = (Relation.STEM_CONTROL, Relation.SEMI_TRINE)
LINKS = {kind: table for kind, table in TABLES.items() if kind not in _UNREAD}


@dataclass(frozen=True)
class Explanation:
    example: Years
    notes, gods, signs = tuple(NOTES), ten_gods.TEN_GODS, years.SIGNS
    links = LINKS
    romance = tuple(map(star_term, ROMANCE))
    sources = {
        "rules": (*almanac.SOURCES["term_instants"], *ten_gods.SOURCES["TEN_GODS"]),
        "links": (*relations.SOURCES["TABLES"], *void.SOURCES["VOID"]),
        "together": years.SOURCES["SIGNS"],
    }

    @property
    def stars(self) -> list[StarTable]:
        return star_tables(ROMANCE)

    @property
    def row(self) -> Row:
        return self.example.rows[0]

    @property
    def meeting(self) -> dict[str, object]:
        year, charts = self.row.year, self.example.asked.party.charts
        own, other = (terms().briefly(chart.pillars.values()) for chart in charts)
        pillar = terms().named(year.pillar)
        return {"year": year.number, "pillar": pillar, "pillars": own, "other_pillars": other}

    @property
    def link(self) -> str:
        return encoded(self.example.asked.query())


def explanation() -> Explanation:
    return Explanation(Years(YearsAsked(sample_pair(), 2029)))
