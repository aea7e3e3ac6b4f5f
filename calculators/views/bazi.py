from django.http import QueryDict

from calculators.copy.lookup import say
from calculators.diagrams.grid import grid
from calculators.engines import bazi, charts, relations
from calculators.engines.conventions import WEIGHTS, Conventions, Punishment, SemiTrine, StemControl
from calculators.engines.cycle import BRANCHES, STEMS
from calculators.engines.relations import Relation
from calculators.engines.ten_gods import TEN_GODS, ten_god
from calculators.forms.bazi import BaziForm
from calculators.forms.saju import SajuForm
from calculators.language.terms import terms
from calculators.readings.births import birth_readings, births_json
from calculators.readings.carry import carry
from calculators.readings.findings import NAMED, arrange, highlights
from calculators.readings.links import swapped
from calculators.readings.notes import notes, notes_json
from calculators.readings.relations import relation_words
from calculators.readings.schools import disagreements
from calculators.verification.figures import stored
from calculators.views import verification
from calculators.views.calculator import Calculator, Context
from calculators.views.contracts import BIRTH_SOURCES, birth_inputs

EXAMPLE = (
    "a-year=1988&a-month=11&a-day=2&a-time=09:30&a-place=Beijing,+China"
    "&b-year=1996&b-month=6&b-day=8&b-time=17:45&b-place=Taipei,+Taiwan"
)
RULE = {"clear_lead": bazi.CLEAR_LEAD, "slight_lead": bazi.SLIGHT_LEAD}


def _match(form: BaziForm) -> bazi.BaziMatch:
    a, b = form.couple.charts
    return bazi.match(a, b, form.scenario, form.conventions)


def result(form: BaziForm) -> Context:
    match, scenario, conventions = _match(form), form.scenario, form.conventions
    a, b = form.couple.charts
    findings = arrange(match.facts, scenario, conventions)
    return {
        "match": match,
        "scenario": scenario,
        "conventions": conventions,
        "charts": {"a": a, "b": b},
        "births": birth_readings(form),
        "notes": notes(form),
        "words": {relation: relation_words(relation, conventions) for relation in Relation},
        "highlights": highlights(match.facts, scenario, hours_known=bool(a.hour and b.hour)),
        "findings": findings,
        "grid": grid(a, b, findings.meetings, terms().pillar_order),
        "counts": {"a": bazi.element_counts(a), "b": bazi.element_counts(b)},
        "schools": disagreements(form, match),
        "rule": RULE,
        "swap_link": swapped(form.query),
        "carry": carry(form, SajuForm),
    }


def result_json(form: BaziForm) -> Context:
    match = _match(form)
    return {
        **births_json(form.couple),
        "scenario": form.scenario,
        "conventions": {**form.conventions.parameters(), "day-boundary": form.couple.day_boundary},
        "facts": [
            {"type": f.relation, "symbols": f.symbols, "members": list(map(str, f.members))}
            for f in match.facts
        ],
        "ten_gods": {"a_sees_b": match.a_sees_b, "b_sees_a": match.b_sees_a},
        "verdict": {"id": match.verdict, "label": str(say(f"bazi.verdict.{match.verdict}.label"))},
        "notes": notes_json(form),
    }


def explanation() -> Context:
    form = BaziForm(QueryDict(EXAMPLE))
    form.full_clean()
    tables = [(relation_words(r, form.conventions), table) for r, table in relations.TABLES.items()]
    narrow = Conventions(StemControl.FOUR_CLASHES)
    tables.insert(2, (relation_words(Relation.STEM_CONTROL, narrow), relations.FOUR_CLASHES))
    return result(form) | {
        "form": form,
        "calendar": charts,
        "tables": tables,
        "named_meetings": NAMED,
        "additions": {
            ("semi-trine", SemiTrine.ANY_TWO): relations.OUTER_SEMI_TRINES,
            ("punishment", Punishment.EVERY_PAIR): relations.OUTER_PUNISHMENTS,
        },
        "leads": bazi.LEADS,
        "rates": stored()["rates"],
    }


def contract() -> Context:
    leads = (f"{one} > {lead} × {other}: {v}" for v, (one, other, lead) in bazi.LEADS.items())
    weighed = (bazi.Tone.HARMONY, bazi.Tone.FRICTION)
    return {
        "publishedFormula": {
            "formula": "; ".join([*leads, f"else {bazi.Verdict.BALANCED}"]),
            "vars": [[tone, str(say(f"bazi.tone.{tone}.label"))] for tone in weighed],
            "note": str(say("bazi.how.verdict.text")),
        },
        "contract": {
            "inputs": birth_inputs(BaziForm),
            "outputs": [
                {"name": "facts", "types": list(Relation)},
                {"name": "ten_gods", "values": TEN_GODS},
                {"name": "verdict", "values": list(bazi.Verdict)},
            ],
        },
        "tables": {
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
        },
    }


CALCULATOR = Calculator(
    key="bazi",
    name="BaZi",
    slug="bazi-compatibility",
    form=BaziForm,
    result=result,
    result_json=result_json,
    explanation=explanation,
    contract=contract,
    sources=(*BIRTH_SOURCES, "conventions", "relations", "facts", "ten_gods", "bazi"),
    example=EXAMPLE,
    more_examples=(
        "a-year=2010&a-month=2&a-day=4&b-year=2003&b-month=6&b-day=17&b-time=22:58"
        "&b-zone=Asia/Tokyo&scenario=friendship",
        "a-year=1990&a-month=3&a-day=1&a-time=08:00&a-place=Urumqi&b-year=1991&b-month=11"
        "&b-day=3&b-time=23:20&b-place=Seoul&b-zone=%2B09:00&b-longitude=127",
        "a-year=1995&a-month=8&a-day=12&b-year=1995&b-month=2&b-day=3",  # No link at all.
    ),
    more_routes={
        "verification/": verification.page,
        "verification.json": verification.report,
        "verification/cases.csv": verification.cases_csv,
    },
    documents=("how-it-works", "verification"),
)
