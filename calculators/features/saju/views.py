"""Saju for a pair."""

from calculators.births.forms.party import SajuForm
from calculators.engines import saju
from calculators.engines.cycle import CLASHES, ELEMENTS, TRINES
from calculators.features.saju.explanation import POINTS, explanation
from calculators.features.saju.reading import FiveThings, SajuReading
from calculators.pages import pictures
from calculators.pages.cards import saju_card
from calculators.pages.contracts import (
    BIRTH_SOURCES,
    Formula,
    Rules,
    Signature,
    birth_inputs,
    documents,
)
from calculators.pages.page import Menu, Page
from calculators.text.lookup import say

SLUG = "saju-compatibility"


def rules() -> Rules:
    total = " + ".join([str(saju.BASE), *POINTS])
    formula = Formula(
        f"T = clamp({total}, {saju.LOWEST}, {saju.HIGHEST})",
        [(name, str(say(f"saju.{name}.title"))) for name in POINTS],
        str(say("saju.how.no-number.text")),
    )
    signature = Signature(
        inputs=birth_inputs(SajuForm),
        outputs=[{"name": name, "type": "text"} for name in FiveThings.__struct_fields__],
    )
    tables = {
        "feeds": {element: element.feeds for element in ELEMENTS},
        "controls": {element: element.controls for element in ELEMENTS},
        "trines": TRINES,
        "clashes": CLASHES,
        "points": POINTS,
        "publishedPoints": saju.PUBLISHED,
        "thresholds": saju.THRESHOLDS,
    }
    return Rules(formula, signature, tables)


ORDER = 60
PAGES = (
    Page(
        name="saju",
        route=f"{SLUG}/",
        json=f"{SLUG}/result.json",
        template="saju/result.jinja",
        copy="saju.page",
        form=SajuForm,
        fields="saju/form.jinja",
        read=SajuReading,
        calculator="saju",
        examples=(
            "a-name=Mina&a-year=1988&a-month=11&a-day=2&b-name=Jun&b-year=1996&b-month=6&b-day=8",
        ),
        sealed_as="saju",
        menu=Menu("saju.short.label", 20),
    ),
    *documents(
        "saju", SLUG, explanation=explanation, rules=rules, sources=(*BIRTH_SOURCES, "saju")
    ),
    pictures.of_masters("saju", saju.Tier, saju_card),
)
