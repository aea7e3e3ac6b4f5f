"""A Saju reading: exactly five things."""

from dataclasses import dataclass

from calculators.copy.lookup import Phrase, say
from calculators.engines.saju import ElementLookup, Flow, SajuMatch, Tier, ZodiacLookup
from calculators.language.terms import terms


@dataclass(frozen=True)
class SajuReading:
    tier: Tier
    label: Phrase
    year_elements: Phrase
    zodiac: Phrase
    day_masters: Phrase


def reading(match: SajuMatch) -> SajuReading:
    return SajuReading(
        match.tier,
        say(f"saju.tier.{match.tier}.label"),
        element_paragraph("year_elements", match.year_elements),
        zodiac_paragraph(match.zodiac),
        element_paragraph("day_masters", match.day_masters),
    )


def element_paragraph(name: str, lookup: ElementLookup) -> Phrase:
    t = terms()
    if lookup.flow is Flow.SAME:
        return say(f"saju.{name}.same", element=t.element(lookup.a))
    sides = [(t.people["a"], t.element(lookup.a)), (t.people["b"], t.element(lookup.b))]
    (leader, leader_element), (other, other_element) = sides if lookup.a_leads else sides[::-1]
    return say(
        f"saju.{name}.{lookup.flow}",
        leader=leader,
        leader_element=leader_element,
        other=other,
        other_element=other_element,
    )


def zodiac_paragraph(lookup: ZodiacLookup) -> Phrase:
    animals = terms().animals
    return say(
        f"saju.zodiac.{lookup.zodiac}", a_animal=animals[lookup.a], b_animal=animals[lookup.b]
    )
