"""A BaZi pair's report tab."""

from calculators.features.bazi.views import EXAMPLES, SLUG
from calculators.features.report.forms import ReportForm
from calculators.features.report.reading import report
from calculators.pages.page import Page, Tab

ORDER = 45
PAGES = (
    Page(
        name="report",
        route=f"{SLUG}/report/",
        template="report/result.jinja",
        copy="report.page",
        form=ReportForm,
        fields="report/form.jinja",
        read=report,
        calculator="bazi",
        examples=EXAMPLES[:2],
        sealed_as="bazi",
        tab=Tab("bazi", "report.tab.label"),
    ),
)
