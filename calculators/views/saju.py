from dataclasses import fields
from itertools import product

from django.http import QueryDict

from calculators.copy.lookup import say
from calculators.engines import saju
from calculators.engines.cycle import BRANCHES, CLASHES, ELEMENTS, TRINES
from calculators.forms.bazi import BaziForm
from calculators.forms.saju import SajuForm
from calculators.readings.births import birth_readings, births_json
from calculators.readings.carry import carry
from calculators.readings.links import swapped
from calculators.readings.notes import notes, notes_json, pillars_named
from calculators.readings.saju import SajuReading, element_paragraph, reading, zodiac_paragraph
from calculators.verification.figures import stored
from calculators.views.calculator import Calculator, Context
from calculators.views.contracts import BIRTH_SOURCES, birth_inputs

EXAMPLE = "a-year=1988&a-month=11&a-day=2&b-year=1996&b-month=6&b-day=8"
POINTS: Context = {
    "year_elements": saju.YEAR_POINTS,
    "zodiac": saju.ZODIAC_POINTS,
    "day_masters": saju.DAY_POINTS,
}


def result(form: SajuForm) -> Context:
    match = saju.match(*form.couple.charts)
    return {
        "match": match,
        "reading": reading(match),
        "births": birth_readings(form),
        "notes": notes(form),
        "swap_link": swapped(form.query),
        "carry": carry(form, BaziForm),
    }


def result_json(form: SajuForm) -> Context:
    five_things = vars(reading(saju.match(*form.couple.charts)))
    return {
        **births_json(form.couple),
        "reading": {name: str(thing) for name, thing in five_things.items()},
        "notes": notes_json(form),
    }


def explanation() -> Context:
    form = SajuForm(QueryDict(EXAMPLE))
    form.full_clean()
    example = result(form)
    match = example["match"]
    outcomes = match.year_elements.flow, match.zodiac.zodiac, match.day_masters.flow
    flows = {(f := saju.look_up_elements(ELEMENTS[0], e)).flow: f for e in reversed(ELEMENTS)}
    animals = {(z := saju.look_up_animals(BRANCHES[0], b)).zodiac: z for b in reversed(BRANCHES)}
    sums = [saju.BASE + sum(each) for each in product(*(p.values() for p in POINTS.values()))]
    return example | {
        "engine": saju,
        "pillars": [
            pillars_named({at: chart.pillars[at] for at in form.tradition.positions})
            for chart in form.couple.charts
        ],
        "points": POINTS,
        "outcomes": dict(zip(POINTS, outcomes, strict=True)),
        "total": saju.tally(*outcomes),
        "extremes": (min(sums), max(sums)),
        "paragraphs": {
            "year_elements": {f: element_paragraph("year_elements", flows[f]) for f in flows},
            "zodiac": {zodiac: zodiac_paragraph(lookup) for zodiac, lookup in animals.items()},
            "day_masters": {f: element_paragraph("day_masters", flows[f]) for f in flows},
        },
        "rates": stored()["rates"],
    }


def contract() -> Context:
    total = " + ".join([str(saju.BASE), *POINTS])
    return {
        "publishedFormula": {
            "formula": f"T = clamp({total}, {saju.LOWEST}, {saju.HIGHEST})",
            "vars": [[name, str(say(f"saju.{name}.title"))] for name in POINTS],
            "note": str(say("saju.how.no-number.text")),
        },
        "contract": {
            "inputs": birth_inputs(SajuForm),
            "outputs": [{"name": field.name, "type": "text"} for field in fields(SajuReading)],
        },
        "tables": {
            "feeds": {element: element.feeds for element in ELEMENTS},
            "controls": {element: element.controls for element in ELEMENTS},
            "trines": TRINES,
            "clashes": CLASHES,
            "points": POINTS,
            "publishedPoints": saju.PUBLISHED,
            "thresholds": saju.THRESHOLDS,
        },
    }


CALCULATOR = Calculator(
    key="saju",
    name="Saju",
    slug="saju-compatibility",
    form=SajuForm,
    result=result,
    result_json=result_json,
    explanation=explanation,
    contract=contract,
    sources=(*BIRTH_SOURCES, "saju"),
    example=EXAMPLE,
)
