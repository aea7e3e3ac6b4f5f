"""A BaZi pair's years tab, and what is published about it."""

from calculators.engines.charts import JIAZI_YEAR
from calculators.engines.stars import ROMANCE, STARS
from calculators.engines.ten_gods import TEN_GODS
from calculators.engines.years import SAME, SIGNS, TRIPLES, Together
from calculators.features.bazi import views as bazi
from calculators.features.sheet.views import FACT_SOURCES
from calculators.features.years.explanation import LINKS, explanation
from calculators.features.years.forms import YearsForm
from calculators.features.years.reading import SPAN, Years
from calculators.pages.contracts import (
    Formula,
    Rules,
    Signature,
    birth_inputs,
    documents,
    with_year_range,
)
from calculators.pages.page import Menu, Need, Page, Tab
from calculators.text.lookup import say

SLUG = f"{bazi.SLUG}/years"


def rules() -> Rules:
    formula = Formula(
        f"pillar = sixty[(year − {JIAZI_YEAR}) mod 60]", [], str(say("years.how.rules.text"))
    )
    signature = Signature(
        inputs=with_year_range(birth_inputs(YearsForm), "from"),
        outputs=[
            {"name": "ten_god", "values": TEN_GODS},
            {"name": "links", "types": [SAME, *(kind for kind in LINKS if kind not in TRIPLES)]},
            {"name": "patterns", "types": TRIPLES},
            {"name": "void"},
            {"name": "kim_lau"},
            {"name": "tam_tai"},
            {"name": "stars", "values": ROMANCE},
            {"name": "luck"},
            {"name": "together", "values": list(Together)},
        ],
    )
    tables = {
        "span": SPAN,
        "links": LINKS,
        "stars": {star: STARS[star].table for star in ROMANCE},
        "together": {name: together for name, (_, together) in SIGNS.items()},
    }
    return Rules(formula, signature, tables)


ORDER = 30
PAGES = (
    Page(
        name="years",
        route=f"{SLUG}/",
        json=f"{SLUG}.json",
        template="years/result.jinja",
        copy="years.page",
        form=YearsForm,
        fields="years/form.jinja",
        read=Years,
        calculator="years",
        menu=Menu("years.tab.label", 20, Need.DATE),
        examples=(bazi.EXAMPLES[0], f"{bazi.EXAMPLES[1]}&from=2095"),
        sealed_as="bazi",
        tab=Tab("bazi", "years.tab.label"),
    ),
    *documents(
        "years",
        SLUG,
        explanation=explanation,
        rules=rules,
        sources=(*FACT_SOURCES, "stars", "luck", "void", "years", "marrying_years"),
    ),
)
