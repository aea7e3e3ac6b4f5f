"""What a pair's details note beside the verdict, and never weigh."""

from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from calculators.engines import extras
from calculators.engines.cycle import Element, Position, Stem
from calculators.engines.extras import KoreanFact, KoreanPair, SpouseStar
from calculators.engines.luck import Sex
from calculators.engines.saju import ElementLookup, Flow
from calculators.engines.sheet import shared
from calculators.engines.strength import Points
from calculators.engines.ten_gods import TenGod, ten_god
from calculators.features.sheet.person import PersonSheet
from calculators.features.sheet.words import Term, elements_named, sound_term
from calculators.pages.audience import Audience, audience
from calculators.text.lookup import Phrase, say
from calculators.text.terms import terms


class SoundsJson(Struct):
    flow: Flow
    a: Element
    b: Element
    leader: str | None  # Who feeds or controls.


class KoreanJson(Struct):
    type: KoreanPair
    symbols: str
    position: Position


class SpouseSeatJson(Struct):
    ten_god: TenGod
    stem: Stem
    position: Position
    hidden: bool


class SpouseJson(Struct):
    ten_gods: tuple[TenGod, ...]
    seats: list[SpouseSeatJson]
    partner: TenGod | None


class ExtrasJson(Struct):
    sounds: SoundsJson
    brings: dict[str, dict[Element, int] | None]  # By the giver.
    korean: list[KoreanJson]
    spouse_star: dict[str, SpouseJson]  # For those to whom it applies.


@dataclass(frozen=True)
class Spouse:
    own: PersonSheet
    other: PersonSheet
    gods: tuple[TenGod, ...]
    seats: tuple[SpouseStar, ...]

    @property
    def partner(self) -> TenGod | None:
        """What the other's day master is, if it is a spouse star."""
        god = ten_god(self.own.member.chart.day.stem, self.other.member.chart.day.stem)
        return god if god in self.gods else None

    @property
    def opening(self) -> Phrase:
        gods = terms().joined(say(f"bazi.god.{god}.label") for god in self.gods)
        return say("extras.spouse.text", person=self.own.name, gods=gods)

    @property
    def closing(self) -> Phrase | None:
        if not self.partner:
            return None
        names = {"person": self.own.name, "other": self.other.name}
        god = say(f"bazi.god.{self.partner}.label")
        return say("extras.spouse.partner.text", god=god, **names)

    def json(self) -> SpouseJson:
        seats = [SpouseSeatJson(s.god, s.stem, s.position, s.hidden) for s in self.seats]
        return SpouseJson(self.gods, seats, self.partner)


@dataclass(frozen=True)
class Extras:
    a: PersonSheet
    b: PersonSheet

    @cached_property
    def lookup(self) -> ElementLookup:
        return extras.year_sounds(self.a.member.chart, self.b.member.chart)

    @property
    def sounds(self) -> list[tuple[PersonSheet, Term]]:
        return [(one, sound_term(one.member.chart.year)) for one in (self.a, self.b)]

    @property
    def sounds_text(self) -> Phrase:
        found, element = self.lookup, terms().element
        sides = [(self.a.name, element(found.a)), (self.b.name, element(found.b))]
        (person, own), (other, theirs) = sides if found.a_leads else sides[::-1]
        key = f"extras.sounds.{found.flow}.text"
        return say(key, person=person, other=other, element=own, other_element=theirs)

    @property
    def brings(self) -> list[Phrase]:
        return [_brings(giver, taker) for giver, taker in self._both_ways]

    @cached_property
    def korean(self) -> tuple[KoreanFact, ...]:
        return extras.korean_facts(self.a.member.chart, self.b.member.chart)

    @cached_property
    def spouses(self) -> list[Spouse]:
        return [
            Spouse(own, other, extras.SPOUSE_STARS[sex], _seats(own, sex))
            for own, other in self._both_ways
            if (sex := own.member.person.sex) and audience(own.party) is Audience.LOVE
        ]

    def json(self) -> ExtrasJson:
        found = self.lookup
        leader = None if found.flow is Flow.SAME else "a" if found.a_leads else "b"
        brought = {giver.member.key: _brought(giver, taker) for giver, taker in self._both_ways}
        return ExtrasJson(
            SoundsJson(found.flow, found.a, found.b, leader),
            {key: dict(points) if points else None for key, points in brought.items()},
            [KoreanJson(fact.kind, fact.symbols, fact.position) for fact in self.korean],
            {spouse.own.member.key: spouse.json() for spouse in self.spouses},
        )

    @property
    def _both_ways(self) -> list[tuple[PersonSheet, PersonSheet]]:
        return [(self.a, self.b), (self.b, self.a)]


def _seats(own: PersonSheet, sex: Sex) -> tuple[SpouseStar, ...]:
    return shared(extras.spouse_stars(side, sex) for side in own.sheet.sides)


def _brought(giver: PersonSheet, taker: PersonSheet) -> Points | None:
    if not giver.month_settled:
        return None
    return extras.brought(giver.member.balance, taker.member.balance)


def _brings(giver: PersonSheet, taker: PersonSheet) -> Phrase:
    if not giver.month_settled:
        return say("extras.brings.term-day.text", person=giver.name)
    brought = _brought(giver, taker)
    if brought is None:
        return say("extras.brings.open.text", person=giver.name, other=taker.name)
    points = sum(brought.values())
    return say(
        f"extras.brings.{'some' if points else 'none'}.text",
        person=giver.name,
        other=taker.name,
        elements=elements_named(brought),
        points=points,
        total=giver.total,
    )
