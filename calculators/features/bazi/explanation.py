"""What the BaZi explanation shows: the engines' tables, and one pair worked through."""

import datetime as dt
from dataclasses import dataclass
from enum import StrEnum

from calculators.births.party import Party
from calculators.births.person import GivenDate, Person
from calculators.births.traditions import BAZI
from calculators.engines import almanac, bazi, charts, conventions, cycle, relations, ten_gods
from calculators.engines.almanac import TERMS
from calculators.engines.calendars import FIRST_DAY, LAST_DAY
from calculators.engines.conventions import WEIGHTS, Conventions, Punishment, SemiTrine, StemControl
from calculators.engines.cycle import BRANCHES, ELEMENTS, SIXTY, STEMS, Stem
from calculators.engines.relations import Relation
from calculators.engines.ten_gods import TenGod, ten_god
from calculators.features.bazi.charts import Column, chart_tables
from calculators.features.bazi.findings import NAMED
from calculators.features.bazi.links import Linked
from calculators.features.bazi.relations import RelationWords, relation_words
from calculators.pages.credits import CLOCK_SOURCES
from calculators.pages.naming import sample_names
from calculators.pages.outcomes import Outcome
from calculators.places.search import find
from calculators.text import formats
from calculators.text.lookup import Phrase, say, worded
from calculators.text.names import Name
from calculators.text.terms import terms
from calculators.verification.figures import stored

_ADDITIONS = {
    SemiTrine.ANY_TWO: (Relation.SEMI_TRINE, relations.OUTER_SEMI_TRINES),
    Punishment.EVERY_PAIR: (Relation.PUNISHMENT, relations.OUTER_PUNISHMENTS),
}


@dataclass(frozen=True)
class Explanation:
    example: Linked
    anchor_year, anchor_day, first_pillar = charts.JIAZI_YEAR, charts.JIAZI_DAY, SIXTY[0]
    first_year, last_year = FIRST_DAY.year, LAST_DAY.year
    terms = tuple(zip(TERMS, BRANCHES[1:] + BRANCHES[:1], strict=True))
    stems, branches, master = STEMS, BRANCHES, STEMS[0]
    named_meetings = tuple(NAMED)
    weights = WEIGHTS
    sources = {
        "pillars": (*charts.SOURCES["JIAZI_DAY"], *almanac.SOURCES["TERMS"]),
        "clocks": CLOCK_SOURCES,
        "characters": cycle.SOURCES["hidden_stems"],
        "relations": (*relations.SOURCES["TABLES"], *relations.SOURCES["FOUR_CLASHES"]),
        "gods": ten_gods.SOURCES["TEN_GODS"],
        "conventions": (
            *conventions.SOURCES["Conventions"],
            *relations.SOURCES["OUTER_PUNISHMENTS"],
            *conventions.SOURCES[Punishment.EVERY_PAIR],
        ),
        "scenarios": conventions.SOURCES["WEIGHTS"],
        "verdict": bazi.SOURCES["LEADS"],
    }

    @property
    def pairs(self) -> str:
        return formats.number(stored()["rates"]["pairs"])

    @property
    def clash_share(self) -> str:
        return relation_words(Relation.CLASH, Conventions()).share

    @property
    def relations(self) -> list[tuple[RelationWords, tuple[str, ...]]]:
        usual, narrow = Conventions(), Conventions(StemControl.FOUR_CLASHES)
        tables = [(relation_words(r, usual), table) for r, table in relations.TABLES.items()]
        tables.insert(2, (relation_words(Relation.STEM_CONTROL, narrow), relations.FOUR_CLASHES))
        return tables

    @property
    def gods(self) -> list[tuple[TenGod, Stem, str, str]]:
        """Each with an example stem, and how its element and polarity stand to the master's."""
        kinships = (
            worded("bazi.kinship.same.label"),
            worded("bazi.kinship.fed.label"),
            worded("bazi.kinship.controlled.label"),
            worded("bazi.kinship.controlling.label"),
            worded("bazi.kinship.feeding.label"),
        )
        polarity = {
            True: worded("bazi.kinship.alike.label"),
            False: worded("bazi.kinship.unlike.label"),
        }
        return [
            (
                ten_god(self.master, stem),
                stem,
                kinships[ELEMENTS.index(stem.element)],
                polarity[stem.yang == self.master.yang],
            )
            for stem in STEMS
        ]

    @property
    def conventions(self) -> dict[str, list[tuple[StrEnum, str]]]:
        """Each parameter's values, with what a value adds to the tables."""
        chosen = self.example.party.school
        return {name: [(v, _addition(v)) for v in type(chosen[name])] for name in chosen}

    @property
    def outcomes(self) -> list[Outcome]:
        tone = {tone: say(f"bazi.tone.{tone}.label") for tone in bazi.Tone}
        rules = {v: f"{tone[a]} > {lead} × {tone[b]}" for v, (a, b, lead) in bazi.LEADS.items()}
        rules[bazi.Verdict.BALANCED] = worded("site.rule.otherwise.label")
        shares = stored()["rates"]["bazi"]
        return [Outcome(f"bazi.verdict.{v}", rule, shares[v]) for v, rule in rules.items()]

    @property
    def tables(self) -> list[tuple[Name, list[Column]]]:
        return chart_tables(self.example.charts, self.example.cast.names)

    @property
    def opening_terms(self) -> list[Phrase]:
        t, phrases = terms(), []
        for key, chart in self.example.charts.items():
            term, began = charts.opening_term(chart.timing.utc)
            phrases.append(
                say(
                    "bazi.how.example.term.text",
                    person=self.example.cast.names[key],
                    term=t.named(term),
                    date=t.date(began),
                    time=formats.clock_time(began),
                    pillar=t.named(chart.month),
                )
            )
        return phrases


def explanation() -> Explanation:
    first, second = sample_names()
    people = (
        Person(
            GivenDate(1988, 11, 2), dt.time(9, 30), town=find("Beijing, China").town, name=first
        ),
        Person(
            GivenDate(1996, 6, 8), dt.time(17, 45), town=find("Taipei, Taiwan").town, name=second
        ),
    )
    return Explanation(Linked(Party(BAZI, people)))


def _addition(value: StrEnum) -> str:
    for choice, (relation, table) in _ADDITIONS.items():
        if choice is value:
            t, label = terms(), relation_words(relation, Conventions()).label
            symbols = t.listed(map(t.named, table))
            return worded("bazi.school.added.label", label=label, symbols=symbols)
    return ""
