"""A couple's wedding days: the tab, its calendar file, and what is published about it."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from calculators.births.registers import Register
from calculators.engines import japanese_weddings, marrying_years, weddings
from calculators.engines.cycle import CLASHES
from calculators.engines.days import Mark, Obstacle, Taboo
from calculators.features.almanac import views as almanac
from calculators.features.bazi import views as bazi
from calculators.features.weddings.asked import DaysAsked
from calculators.features.weddings.explanation import explanation
from calculators.features.weddings.forms import WeddingsForm
from calculators.features.weddings.ics import calendar_file
from calculators.features.weddings.reading import WeddingDays
from calculators.pages.contracts import (
    Formula,
    Rules,
    Signature,
    birth_inputs,
    documents,
    with_year_range,
)
from calculators.pages.page import Menu, Need, Page, Resource, Tab
from calculators.pages.responses import ErrorJson, ErrorsJson, json_response
from calculators.text.lookup import worded

SLUG = f"{bazi.SLUG}/wedding-days"
EXAMPLES = (
    bazi.EXAMPLES[0],
    f"{bazi.EXAMPLES[3]}&year=2051&weekend=only&sanniang=avoid&family=tiger,goat&day=2051-05-22",
    f"{bazi.EXAMPLES[0]}&custom=vietnam",
    f"{bazi.EXAMPLES[0]}&custom=japan",
)


def ics(asked: DaysAsked) -> HttpResponse:
    result = WeddingDays(asked)
    days = [result.check.day] if result.check else sorted(result.best, key=lambda day: day.date)
    if not days:
        error = ErrorJson("no-days", worded("weddings.no-best.title"))
        return json_response(ErrorsJson({"__all__": [error]}), status=400)
    name = f"wedding-day-{asked.day}.ics" if asked.day else "wedding-days.ics"
    return HttpResponse(
        calendar_file([day.weighed for day in days]),
        "text/calendar; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def rules() -> Rules:
    formula = Formula(
        "listed = 嫁娶 in 宜(month, day) "
        "and no clash(day, [month, year, a.year, a.day, b.year, b.day, family]); "
        "best = listed and spirit in yellowSpirits and officer ≠ 閉 and no mark in avoidedMarks",
        [],
        worded("weddings.how.rules.text"),
    )
    signature = Signature(
        inputs=with_year_range(birth_inputs(WeddingsForm), "year"),
        outputs=[
            {"name": "days", "marks": list(Mark)},
            {"name": "left_out", "obstacles": list(Obstacle)},
            {"name": "best", "hours": weddings.DAYTIME},
            {"name": "day", "grades": list(weddings.Grade)},
        ],
    )
    tables = {
        "clashes": CLASHES,
        **almanac.TABLES,
        "avoidedMarks": [*Taboo, *weddings.AVOIDED_MARKS],
        "goodOfficers": weddings.GOOD_OFFICERS,
        "virtues": weddings.VIRTUES,
        "points": weddings.POINTS,
        "japanPoints": japanese_weddings.POINTS,
        "kimLau": marrying_years.KIM_LAU,
        "tamTai": marrying_years.TAM_TAI,
    }
    return Rules(formula, signature, tables)


ORDER = 40
PAGES = (
    Page(
        name="weddings",
        route=f"{SLUG}/",
        json=f"{SLUG}.json",
        template="weddings/result.jinja",
        copy="weddings.page",
        form=WeddingsForm,
        fields="weddings/form.jinja",
        read=WeddingDays,
        calculator="weddings",
        menu=Menu("weddings.tab.label", 10, Need.DATE),
        examples=EXAMPLES,
        sealed_as="bazi",
        tab=Tab(
            "bazi", "weddings.tab.label", lambda shown: shown.cast.party.register is Register.LOVE
        ),
    ),
    Resource(
        name="weddings.ics",
        route=f"{SLUG}.ics",
        read=ics,
        form=WeddingsForm,
        calculator="weddings",
        examples=EXAMPLES,
    ),
    *documents(
        "weddings",
        SLUG,
        explanation=explanation,
        rules=rules,
        sources=(*almanac.DAY_SOURCES, "marrying_years"),
    ),
)
