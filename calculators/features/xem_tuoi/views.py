"""Xem tuổi, the Vietnamese reading of two birth years."""

from urllib.parse import urlencode

from calculators.births.party import ADULT_AGE
from calculators.engines import marrying_years, xem_tuoi
from calculators.engines.sounds import SOUNDS
from calculators.features.xem_tuoi.explanation import EXAMPLE, FORMULA, XemTuoiExplanation
from calculators.features.xem_tuoi.forms import CoupleForm
from calculators.features.xem_tuoi.reading import XemTuoiReading, score_card
from calculators.forms.fields import OptionField
from calculators.pages import pictures
from calculators.pages.contracts import Entry, Formula, Rules, Signature, documents
from calculators.pages.page import Menu, Page
from calculators.pages.parameters import parameters
from calculators.text.lookup import worded

SLUG = "xem-tuoi"
_ENGINES = ("cycle", "almanac", "calendars", "charts", "sounds", "relations", "saju")


def rules() -> Rules:
    variables = [
        (name.replace("-", "_"), worded(f"xem-tuoi.criterion.{name}.label"))
        for name in xem_tuoi.Criterion
    ]
    inputs: list[Entry] = []
    for name, field in parameters(CoupleForm).items():
        values = {"values": list(field.choices)} if isinstance(field, OptionField) else {}
        inputs.append({"name": name, "required": field.required, **values})
    signature = Signature(
        inputs=inputs,
        outputs=[
            {"name": "score", "precision": 0, "range": [0, xem_tuoi.TOP_SCORE]},
            {"name": "band", "values": list(xem_tuoi.Band)},
            {"name": "criteria", "values": list(xem_tuoi.Criterion)},
        ],
    )
    trigrams = {
        int(cung): {"lines": f"{trigram.lines:03b}", "element": trigram.element}
        for cung, trigram in xem_tuoi.TRIGRAMS.items()
    }
    tables = {
        "points": xem_tuoi.POINTS,
        "sounds": {str(pillar): sound for pillar, sound in SOUNDS.items()},
        "stemTies": xem_tuoi.STEM_TIES,
        "branchTies": xem_tuoi.BRANCH_TIES,
        "cungNumber": XemTuoiExplanation().cung_sums,
        "trigrams": trigrams,
        "stars": {f"{lines:03b}": star for lines, star in xem_tuoi.STARS.items()},
        "thresholds": xem_tuoi.THRESHOLDS,
        "kimLau": marrying_years.KIM_LAU,
        "tamTai": marrying_years.TAM_TAI,
    }
    formula = Formula(FORMULA, variables, worded("xem-tuoi.how.cung.text"))
    return Rules(formula, signature, tables, worded("xem-tuoi.how.input.text", age=ADULT_AGE))


ORDER = 75
PAGES = (
    Page(
        name=SLUG,
        route=f"{SLUG}/",
        json=f"{SLUG}/result.json",
        template="xem-tuoi/result.jinja",
        copy="xem-tuoi.page",
        form=CoupleForm,
        fields="xem-tuoi/form.jinja",
        read=XemTuoiReading,
        calculator=SLUG,
        examples=(
            urlencode(EXAMPLE.query),
            "a-year=1985&a-month=2&a-day=1&a-sex=female&b-year=1990&b-month=1&b-day=5&b-sex=female",
        ),
        menu=Menu("xem-tuoi.short.label", 25),
    ),
    *documents(
        SLUG,
        SLUG,
        explanation=XemTuoiExplanation,
        rules=rules,
        sources=(*_ENGINES, "marrying_years", "xem_tuoi"),
    ),
    pictures.of_score(SLUG, range(xem_tuoi.TOP_SCORE + 1), score_card),
)
