from inspect import getsource
from urllib.parse import urlencode

from calculators.copy.lookup import say
from calculators.engines import names
from calculators.forms.base import FIELD_LIMIT
from calculators.forms.names import DEFAULTS, NamesForm
from calculators.readings.links import link
from calculators.verification.figures import stored
from calculators.views.calculator import Calculator, Context

FORMULA = "S = round(({ring} − min(g, {ring}−g))/{ring} × 100); g = |d(N₁) − d(N₂)|"
VARIABLES = {"S": "score", "g": "gap", "N₁": "first", "N₂": "second", "d": "reduction"}


def _match(form: NamesForm) -> names.NameMatch:
    return names.match(form.cleaned_data["name1"], form.cleaned_data["name2"])


def result(form: NamesForm) -> Context:
    typed = form.query
    return {
        "match": _match(form),
        "swap_link": link({"name1": typed["name2"], "name2": typed["name1"]}),
    }


def result_json(form: NamesForm) -> Context:
    match = _match(form)
    return {
        "score": match.score,
        "nameNumber1": match.first.number,
        "nameNumber2": match.second.number,
        "difference": match.difference,
        "verdict": match.band.verdict,
        "label": str(say(f"names.band.{match.band}.label")),
        "readAs": [match.first.name, match.second.name],
    }


def explanation() -> Context:
    numbers = range(1, names.RING + 1)
    scores = {a: [names.score_for(names.steps_between(a, b)) for b in numbers] for a in numbers}
    return {
        "engine": names,
        "formula": FORMULA.format(ring=names.RING),
        "variables": VARIABLES,
        "match": names.match(*DEFAULTS.values()),
        "scores": scores,
        "possible": sorted(set(scores[1]), reverse=True),
        "shares": stored()["rates"]["names"],
        "limit": FIELD_LIMIT,
    }


def contract() -> Context:
    numbers = {"score": "%", "nameNumber1": "", "nameNumber2": "", "difference": ""}
    return {
        "publishedFormula": {
            "formula": FORMULA.format(ring=names.RING),
            "vars": [[v, str(say(f"names.variable.{key}.label"))] for v, key in VARIABLES.items()],
            "note": str(say("names.how.letters.text", ring=names.RING)),
        },
        "contract": {
            "compute": getsource(names),
            "inputs": [
                {"name": name, "type": "text", "default": default, "step": 1, "preserveEmpty": True}
                for name, default in DEFAULTS.items()
            ],
            "outputs": [
                *(
                    {"name": name, "precision": 0, "unit": unit, "trimTrailingZeros": True}
                    for name, unit in numbers.items()
                ),
                {"name": "verdict", "precision": 0, "unit": "", "type": "text"},
            ],
            "interpret": None,
        },
        "tables": {
            "letterValues": names.LETTER_VALUES,
            "thresholds": {band.verdict: lowest for band, lowest in names.THRESHOLDS.items()},
        },
        "formAccepts": str(say("names.how.ours.text", limit=FIELD_LIMIT)),
    }


CALCULATOR = Calculator(
    key="names",
    name="Names",
    slug="name-compatibility",
    form=NamesForm,
    result=result,
    result_json=result_json,
    explanation=explanation,
    contract=contract,
    sources=("names",),
    example=urlencode(DEFAULTS),
    more_examples=("name1=Jos%C3%A9&name2=Jose",),
)
