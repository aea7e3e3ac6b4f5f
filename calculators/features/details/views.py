"""A BaZi pair's details tab."""

from calculators.features.bazi.views import EXAMPLES, SLUG
from calculators.features.details.reading import details
from calculators.features.sheet.forms import TwoSheetsForm
from calculators.pages.page import Page, Tab

ORDER = 20
PAGES = (
    Page(
        name="bazi-details",
        route=f"{SLUG}/details/",
        json=f"{SLUG}/details.json",
        template="details/result.jinja",
        copy="reading.details",
        form=TwoSheetsForm,
        fields="details/form.jinja",
        read=details,
        calculator="bazi",
        examples=EXAMPLES,
        sealed_as="bazi",
        tab=Tab("bazi", "reading.details.label"),
    ),
)
