"""What Xem tuổi calls its people, their years and its findings."""

from calculators.engines.charts import year_pillar
from calculators.engines.xem_tuoi import Cung, Finding
from calculators.features.xem_tuoi.asked import Couple, Partner
from calculators.text.characters import spelled
from calculators.text.lookup import worded
from calculators.text.names import Name
from calculators.text.terms import terms


def animal(year: int) -> str:
    """Vietnam's own, with the Buffalo and the Cat, in every language."""
    return worded(f"xem-tuoi.animal.{spelled(year_pillar(year).branch)}.label")


def branch(year: int) -> str:
    return terms().brief(year_pillar(year).branch)


def year_name(year: int) -> str:
    pillar = terms().named(year_pillar(year))
    return worded("xem-tuoi.year.label", year=year, pillar=pillar, animal=animal(year))


def cung_name(cung: Cung) -> str:
    return worded(f"xem-tuoi.cung.{cung}.label")


def finding_name(finding: Finding) -> str:
    return worded(f"xem-tuoi.finding.{finding}.label")


def names(couple: Couple) -> list[Name]:
    """Their nicknames, or else the first words that tell them apart."""
    a, b = couple.a, couple.b
    for first, second in ((a.sex, b.sex), ("animal", "animal"), ("first", "second")):
        called = [_called(a, first), _called(b, second)]
        if called[0].casefold() != called[1].casefold():
            return called
    # They gave the same nickname.
    places = (worded(f"birth.called.{place}.label") for place in ("first", "second"))
    return [Name(terms().aside(a.name, place), given=True) for place in places]


def _called(partner: Partner, by: str) -> Name:
    year = partner.tuoi.year
    words = worded(f"xem-tuoi.called.{by}.label", animal=animal(year), branch=branch(year))
    return Name(partner.name or words, given=bool(partner.name))
