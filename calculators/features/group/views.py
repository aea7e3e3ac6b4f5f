"""Families and teams, in BaZi and in Saju."""

from collections.abc import Iterator
from dataclasses import replace

from calculators.features.bazi import views as bazi
from calculators.features.group import forms
from calculators.features.group.traditions import BaziGroup, SajuGroup
from calculators.features.saju import views as saju
from calculators.pages.page import Menu, Need, Page, Resource

FIVE = (
    "a-name=Mina&a-year=1988&a-month=11&a-day=2&a-time=09:30&a-place=Seoul"
    "&b-name=Jun&b-year=1996&b-month=6&b-day=8&b-time=17:45&b-place=Taipei,+Taiwan"
    "&c-name=Hana&c-year=1992&c-month=4&c-day=19&c-time=06:10&c-place=Busan"
    "&d-name=Wei&d-year=1985&d-month=9&d-day=27&d-time=14:20&d-place=Beijing,+China"
    "&e-name=Sam&e-year=1990&e-month=12&e-day=14&e-time=20:05&e-place=Singapore"
)
THREE = "a-year=1961&a-month=3&a-day=9&b-year=1963&b-month=7&b-day=21&c-year=1990&c-month=2&c-day=2"


def _described(
    key: str,
    slug: str,
    reading: type[BaziGroup | SajuGroup],
    page_form: type[forms.GroupPageForm],
    json_form: type[forms.GroupForm],
    examples: tuple[str, ...],
) -> Iterator[Page | Resource]:
    """The JSON has a form of its own, which knows nothing of the page's buttons."""
    page = Page(
        name=f"{key}-group",
        route=f"{slug}/group/",
        template="group/result.jinja",
        copy=f"group.{key}",
        form=page_form,
        fields="group/form.jinja",
        blank="group/blank.jinja",
        read=reading,
        calculator=key,
        examples=examples,
        sealed_as=f"{key}-group",
        menu=Menu(f"{key}.short.label", 10, Need.FAMILY),
    )
    yield page
    yield from filter(None, [replace(page, form=json_form, json=f"{slug}/group.json").data()])


ORDER = 70
PAGES = (
    *_described(
        "bazi",
        bazi.SLUG,
        BaziGroup,
        forms.BaziGroupPageForm,
        forms.BaziGroupForm,
        (f"{FIVE}&scenario=friendship", f"{THREE}&scenario=colleagues"),
    ),
    *_described(
        "saju", saju.SLUG, SajuGroup, forms.SajuGroupPageForm, forms.SajuGroupForm, (FIVE, THREE)
    ),
)
