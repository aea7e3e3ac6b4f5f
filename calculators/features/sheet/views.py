"""One person's BaZi chart, and what is published about its tables."""

from calculators.engines import (
    extras,
    luck,
    manseryeok,
    palaces,
    stages,
    stars,
    strength,
    structure,
)
from calculators.engines.cycle import BRANCHES, SIXTY, STEMS
from calculators.engines.sounds import SOUNDS
from calculators.engines.strength import STRONG_ABOVE_PERCENT, WEAK_BELOW_PERCENT, Strength
from calculators.engines.ten_gods import TEN_GODS
from calculators.engines.void import VOID
from calculators.features.sheet.data import SheetJson
from calculators.features.sheet.explanation import explanation
from calculators.features.sheet.forms import SheetForm
from calculators.features.sheet.reading import ChartReading
from calculators.pages.contracts import (
    BIRTH_SOURCES,
    Formula,
    Rules,
    Signature,
    birth_inputs,
    documents,
    with_year_range,
)
from calculators.pages.page import Menu, Need, Page
from calculators.text.lookup import say

SLUG = "bazi-chart"
FACT_SOURCES = (*BIRTH_SOURCES, "sources", "conventions", "relations", "facts", "ten_gods")
EXAMPLES = (
    "a-name=Mina&a-year=1988&a-month=11&a-day=2&a-time=09:30&a-place=Beijing,+China&a-sex=female",
    "a-year=2010&a-month=2&a-day=4&a-zone=8",
)


def rules() -> Rules:
    lines = {"strong": f"{STRONG_ABOVE_PERCENT}%", "weak": f"{WEAK_BELOW_PERCENT}%"}
    formula = Formula(
        "support / points > {strong}: strong; < {weak}: weak; else balanced".format(**lines),
        [("points", str(say("sheet.how.points.title")))],
        str(say("sheet.how.strength.text", **lines)),
    )
    values = {
        "stages": stages.STAGES,
        "stars": list(stars.Star),
        "twelve_spirits": manseryeok.SPIRITS,
        "structure": [*structure.OwnMonth, *TEN_GODS[2:]],  # A peer gives no structure its name.
        "strength": list(Strength),
    }
    signature = Signature(
        inputs=with_year_range(birth_inputs(SheetForm), "at"),
        outputs=[
            {"name": name, "values": values[name]} if name in values else {"name": name}
            for name in SheetJson.__struct_fields__
        ],
    )
    tables = {
        "sounds": {str(pillar): sound for pillar, sound in SOUNDS.items()},
        "void": {str(pillar): branches for pillar, branches in VOID.items()},
        "stages": {s: {b: stages.stage(s, b) for b in BRANCHES} for s in STEMS},
        "stars": {
            star: {
                "from": [f"{at}.{'stem' if rule.by_stem else 'branch'}" for at in rule.origins],
                "at": rule.table,
            }
            for star, rule in stars.STARS.items()
        },
        "pillarStars": stars.PILLAR_STARS,
        "structure": {"monthStems": structure.MONTH_STEMS},
        "conception": {str(month): str(palaces.conception(month)) for month in SIXTY},
        "lifePalace": {m: {h: palaces.palace_branch(m, h) for h in BRANCHES} for m in BRANCHES},
        "twelveSpirits": {y: {b: manseryeok.spirit(y, b) for b in BRANCHES} for y in BRANCHES},
        "koreanHiddenStems": manseryeok.HIDDEN_STEMS,
        "points": {
            "stem": strength.STEM_POINTS,
            "branches": strength.BRANCH_POINTS,
            "monthFactor": strength.MONTH_FACTOR,
            "strongAbovePercent": STRONG_ABOVE_PERCENT,
            "weakBelowPercent": WEAK_BELOW_PERCENT,
        },
        "luck": {"yearsEach": luck.YEARS_EACH, "hoursPerMonth": luck.HOURS_PER_MONTH},
        "koreanPairs": extras.KOREAN_PAIRS,
        "spouseStars": extras.SPOUSE_STARS,
    }
    return Rules(formula, signature, tables)


ORDER = 50
PAGES = (
    Page(
        name="sheet",
        route=f"{SLUG}/",
        json=f"{SLUG}/result.json",
        template="sheet/result.jinja",
        copy="sheet.page",
        form=SheetForm,
        fields="sheet/form.jinja",
        read=ChartReading,
        calculator="sheet",
        examples=EXAMPLES,
        sealed_as="sheet",
        menu=Menu("sheet.short.label", 15, Need.SELF),
    ),
    *documents(
        "sheet",
        SLUG,
        explanation=explanation,
        rules=rules,
        sources=(
            *FACT_SOURCES,
            *("hours", "sounds", "void", "stages", "stars", "strength", "luck", "sheet"),
            *("structure", "palaces", "manseryeok", "years", "months", "saju", "extras"),
        ),
    ),
)
