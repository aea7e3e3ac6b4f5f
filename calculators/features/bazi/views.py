"""BaZi for a pair: the reading, and what is published about the method."""

from calculators.births.forms.party import BaziForm
from calculators.engines import bazi, relations
from calculators.engines.conventions import WEIGHTS, Conventions
from calculators.engines.cycle import BRANCHES, STEMS
from calculators.engines.relations import Relation
from calculators.engines.ten_gods import TEN_GODS, ten_god
from calculators.features.bazi.explanation import explanation
from calculators.features.bazi.reading import Reading
from calculators.pages import pictures
from calculators.pages.cards import bazi_card
from calculators.pages.contracts import (
    BIRTH_SOURCES,
    Formula,
    Rules,
    Signature,
    birth_inputs,
    documents,
)
from calculators.pages.page import Menu, Page, Tab
from calculators.text.lookup import say

SLUG = "bazi-compatibility"
EXAMPLES = (
    "a-name=Mina&a-year=1988&a-month=11&a-day=2&a-time=09:30&a-place=Beijing,+China"
    "&b-name=Jun&b-year=1996&b-month=6&b-day=8&b-time=17:45&b-place=Taipei,+Taiwan",
    "a-year=2010&a-month=2&a-day=4&a-zone=8&b-year=2003&b-month=6&b-day=17&b-time=22:58"
    "&b-zone=Asia/Tokyo&scenario=friendship",
    "a-year=1990&a-month=3&a-day=1&a-time=08:00&a-place=Urumqi&b-year=1991&b-month=11"
    "&b-day=3&b-time=23:20&b-place=Seoul&b-zone=%2B09:00&b-longitude=127",
    "a-year=1995&a-month=8&a-day=12&b-year=1995&b-month=2&b-day=3",  # No link at all.
)


def rules() -> Rules:
    leads = (f"{one} > {lead} × {other}: {v}" for v, (one, other, lead) in bazi.LEADS.items())
    weighed = (bazi.Tone.HARMONY, bazi.Tone.FRICTION)
    formula = Formula(
        "; ".join([*leads, f"else {bazi.Verdict.BALANCED}"]),
        [(tone, str(say(f"bazi.tone.{tone}.label"))) for tone in weighed],
        str(say("bazi.how.verdict.text")),
    )
    signature = Signature(
        inputs=birth_inputs(BaziForm),
        outputs=[
            {"name": "facts", "types": list(Relation)},
            {"name": "ten_gods", "values": TEN_GODS},
            {"name": "verdict", "values": list(bazi.Verdict)},
        ],
    )
    tables = {
        "relations": relations.TABLES,
        "variants": {
            f"{name}={value}": {
                relation: table
                for relation, table in relations.tables_under(other).items()
                if table != relations.TABLES[relation]
            }
            for name, value, other in Conventions().variants()
        },
        "tones": bazi.TONES,
        "weights": WEIGHTS,
        "hiddenStems": {branch: branch.hidden_stems for branch in BRANCHES},
        "tenGods": {own: {other: ten_god(own, other) for other in STEMS} for own in STEMS},
    }
    return Rules(formula, signature, tables)


ORDER = 10
PAGES = (
    Page(
        name="bazi",
        route=f"{SLUG}/",
        json=f"{SLUG}/result.json",
        template="bazi/result.jinja",
        copy="bazi.page",
        form=BaziForm,
        fields="bazi/form.jinja",
        read=Reading,
        calculator="bazi",
        examples=EXAMPLES,
        sealed_as="bazi",
        tab=Tab("bazi", "reading.tab.label"),
        menu=Menu("bazi.short.label", 10),
    ),
    *documents(
        "bazi",
        SLUG,
        explanation=explanation,
        rules=rules,
        sources=(*BIRTH_SOURCES, "conventions", "relations", "facts", "ten_gods", "bazi"),
    ),
    pictures.of_masters("bazi", bazi.Verdict, bazi_card),
)
