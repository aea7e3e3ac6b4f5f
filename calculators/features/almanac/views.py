"""The almanac: today, any day, a year's wedding days, and what is published about them."""

import datetime as dt

from django.http import HttpResponse
from django.shortcuts import redirect

from calculators.engines import days, japanese_days
from calculators.engines.calendars import FIRST_DAY, LAST_DAY
from calculators.engines.customs import Custom
from calculators.engines.seasons import Term
from calculators.engines.weddings import Grade
from calculators.features.almanac import routes
from calculators.features.almanac.day import OneDay
from calculators.features.almanac.explanation import EXAMPLE, explanation
from calculators.features.almanac.forms import CustomForm, DateForm, PassedOnForm
from calculators.features.almanac.year import OneYear
from calculators.features.sheet.views import FACT_SOURCES
from calculators.forms.query import Query, encoded
from calculators.pages.contracts import Formula, Rules, Signature, documents
from calculators.pages.links import url
from calculators.pages.page import Menu, Need, Page, Resource
from calculators.pages.routes import every
from calculators.text.lookup import worded
from calculators.text.terms import terms

DAY_SOURCES = (
    *FACT_SOURCES,
    "stars",
    "seasons",
    "customs",
    "days",
    "weddings",
    "japanese_days",
    "japanese_weddings",
)
TABLES = {
    "officers": days.OFFICERS,
    "spirits": days.SPIRITS,
    "yellowSpirits": days.YELLOW,
    "sonEomneunDays": days.SON_EOMNEUN_DAYS,
    "ghostMonth": days.GHOST_MONTH,
    "sanniangDays": days.SANNIANG_DAYS,
    "monthTabooDays": days.MONTH_TABOO_DAYS,
    "yangGongDays": days.YANG_GONG_DAYS,
    "rokuyo": japanese_days.ROKUYO,
    "tensha": japanese_days.TENSHA,
    "manbai": japanese_days.MANBAI,
    "fujoju": japanese_days.FUJOJU,
}


def asked_day(asked: tuple[Custom | None, dt.date]) -> OneDay:
    chosen, date = asked
    return OneDay(date, chosen=chosen)


def one_day(chosen: Custom | None, date: str) -> OneDay:
    return OneDay(dt.date.fromisoformat(date), chosen=chosen)


def one_year(chosen: Custom | None, year: str) -> OneYear:
    return OneYear(int(year), chosen=chosen)


def mistyped(query: Query, digits: str) -> HttpResponse:
    """The form reads 2027-5-20, and says what is wrong with 2027-02-30."""
    return redirect(url("almanac") + encoded({"date": digits, **query}))


def rules() -> Rules:
    formula = Formula(
        "officer = officers[(day − month) mod 12]; spirit = spirits[(day − 2 × month + 4) mod 12]",
        [],
        worded("almanac.how.rules.text"),
    )
    signature = Signature(
        inputs=[
            {"name": "date", "required": False, "range": [FIRST_DAY, LAST_DAY]},
            {"name": "custom", "required": False, "values": list(Custom)},
        ],
        outputs=[
            {"name": "term", "values": list(Term)},
            {"name": "officer", "values": days.OFFICERS},
            {"name": "spirit", "values": days.SPIRITS},
            {"name": "marks", "values": [*days.Mark, *days.Taboo, *japanese_days.Senjitsu]},
            {"name": "rokuyo", "values": japanese_days.ROKUYO},
            {"name": "hours"},
            {"name": "wedding", "values": list(Grade)},
        ],
    )
    return Rules(formula, signature, TABLES)


ORDER = 45
PAGES = (
    Page(
        name="almanac",
        route="almanac/",
        json="almanac/day.json",
        template="almanac/day.jinja",
        copy="almanac.page",
        form=DateForm,
        fields="almanac/form.jinja",
        read=asked_day,
        calculator="almanac",
        crawling=routes.crawling,
        menu=Menu("almanac.short.label", 30, Need.DATE),
        examples=(f"date={EXAMPLE}", "date=2027-03-07&custom=japan"),
    ),
    Page(
        name="almanac-year",
        route="almanac/<year:year>/",
        template="almanac/year.jinja",
        copy="almanac.year",
        values=lambda year: {"year": year},
        form=CustomForm,
        fields="almanac/form.jinja",
        read=one_year,
        examples=(f"custom={Custom.CHINA}",),
        calculator="almanac",
        addresses=routes.years,
    ),
    Page(
        name="almanac-day",
        route="almanac/<day:date>/",
        template="almanac/day.jinja",
        copy="almanac.day",
        values=lambda date: {"date": terms().date(dt.date.fromisoformat(date))},
        form=CustomForm,
        fields="almanac/form.jinja",
        read=one_day,
        examples=(f"custom={Custom.CHINA}",),
        calculator="almanac",
        addresses=routes.coming_week,
    ),
    Resource(
        name="almanac-mistyped",
        route="almanac/<digits:digits>/",
        form=PassedOnForm,
        read=mistyped,
        calculator="almanac",
        addresses=every(digits=()),
    ),
    *documents("almanac", "almanac", explanation=explanation, rules=rules, sources=DAY_SOURCES),
)
