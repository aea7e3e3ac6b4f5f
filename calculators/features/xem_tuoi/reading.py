"""A couple's Xem tuổi: the score, what it says of these two, and their coming years."""

from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import Struct

from calculators.births.party import under_age
from calculators.engines import xem_tuoi
from calculators.engines.calendars import FIRST_DAY
from calculators.engines.charts import year_pillar
from calculators.engines.cycle import Element
from calculators.engines.luck import Sex
from calculators.engines.saju import look_up_elements
from calculators.engines.sounds import SOUNDS, Sound
from calculators.engines.xem_tuoi import Band, Criterion, Tie, Tuoi
from calculators.features.xem_tuoi import words
from calculators.features.xem_tuoi.asked import Couple, Partner, last_day, tet
from calculators.features.xem_tuoi.criteria import Worked
from calculators.features.xem_tuoi.years import ComingYears, MarryingYear
from calculators.forms.query import encoded
from calculators.pages.cards import Card
from calculators.text.characters import spelled
from calculators.text.lookup import Phrase, say
from calculators.text.names import Name
from calculators.text.paragraph import Paragraph, paragraph
from calculators.text.terms import terms


class TuoiBandJson(Struct):
    id: Band
    label: str


class TuoiPersonJson(Struct):
    year: int  # Lunar.
    sex: Sex
    pillar: str
    sound: Sound
    cung: int
    cung_element: Element


class XemTuoiJson(Struct):
    score: int
    band: TuoiBandJson
    criteria: dict[Criterion, int]
    findings: dict[Criterion, str]
    a: TuoiPersonJson
    b: TuoiPersonJson
    years: list[MarryingYear]
    next_clear_year: int


@dataclass(frozen=True)
class Shown:
    """One of the two, as they were read."""

    name: Name
    partner: Partner

    @property
    def year(self) -> str:
        return words.year_name(self.partner.tuoi.year)

    @property
    def how_read(self) -> Phrase:
        year, date, t = self.partner.tuoi.year, self.partner.date, terms()
        if not date:
            first, last = t.date(tet(year)), t.date(last_day(year))
            return say("xem-tuoi.who.year.label", first=first, last=last)
        if date.year == year:
            return say("xem-tuoi.who.date.label", date=t.date(date))
        return say("xem-tuoi.who.before.label", date=t.date(date), tet=t.date(tet(date.year)))


@dataclass(frozen=True)
class XemTuoiReading:
    couple: Couple

    top_score = xem_tuoi.TOP_SCORE
    full_points = xem_tuoi.FULL_POINTS
    year_pillar = staticmethod(year_pillar)

    @cached_property
    def pair(self) -> tuple[Tuoi, Tuoi]:
        return self.couple.a.tuoi, self.couple.b.tuoi

    @cached_property
    def match(self) -> xem_tuoi.TuoiMatch:
        return xem_tuoi.match(*self.pair)

    @cached_property
    def people(self) -> list[Shown]:
        return list(map(Shown, words.names(self.couple), (self.couple.a, self.couple.b)))

    @property
    def dateless_query(self) -> str | None:
        """For a link to send. None if the form would refuse a year alone: 1899, or a child's."""
        both = (self.couple.a, self.couple.b)
        years = [one.tuoi.year for one in both]
        if min(years) < FIRST_DAY.year or under_age(last_day(max(years))):
            return None
        return encoded(Couple(*(replace(one, born=one.tuoi.year) for one in both)).query)

    @property
    def has_bare_year(self) -> bool:
        return not (self.couple.a.date and self.couple.b.date)

    @property
    def label(self) -> Phrase:
        return say(f"xem-tuoi.band.{self.match.band}.label")

    @property
    def card(self) -> Card:
        return score_card(self.match.score)

    @property
    def text(self) -> Phrase:
        return self.verdict(self.match.band)

    @property
    def paragraphs(self) -> list[Paragraph]:
        """What each brings, how they get along, the home that they make, and something to try."""
        found = self.match.findings
        return [
            paragraph(self._elements()),
            paragraph(self._animals(), self._stems()),
            paragraph(
                say(f"xem-tuoi.home.{found[Criterion.CUNG]}.text"),
                say(f"xem-tuoi.try.{self._weakest()}.text"),
            ),
        ]

    @property
    def criteria(self) -> list[Worked]:
        return [Worked(name, found, self.pair) for name, found in self.match.findings.items()]

    @cached_property
    def years(self) -> ComingYears:
        return ComingYears(*self.pair)

    def verdict(self, band: Band) -> Phrase:
        first, second = self.people
        return say(f"xem-tuoi.band.{band}.text", first_name=first.name, second_name=second.name)

    def json(self) -> XemTuoiJson:
        a, b = map(_person_json, self.pair)
        return XemTuoiJson(
            self.match.score,
            TuoiBandJson(self.match.band, str(self.label)),
            self.match.points,
            {name: str(found) for name, found in self.match.findings.items()},
            a,
            b,
            self.years.rows,
            self.years.next_clear,
        )

    def _elements(self) -> Phrase:
        """The one whose element feeds or controls the other's is the giver."""
        a, b = self.pair
        giver, taker = self.people[:: 1 if look_up_elements(a.menh, b.menh).a_leads else -1]
        elements = spelled(giver.partner.tuoi.menh + taker.partner.tuoi.menh)
        return say(f"xem-tuoi.menh.{elements}.text", giver=giver.name, taker=taker.name)

    def _animals(self) -> Phrase:
        a, b = (one.year for one in self.pair)
        return say(
            f"xem-tuoi.chi.{self.match.findings[Criterion.CHI]}.text",
            animal=words.animal(a),
            branch=words.branch(a),
            other_animal=words.animal(b),
            other_branch=words.branch(b),
        )

    def _stems(self) -> Phrase | None:
        tie = self.match.findings[Criterion.CAN]
        return None if tie is Tie.NEUTRAL else say(f"xem-tuoi.can.{tie}.text")

    def _weakest(self) -> str:
        """The first criterion to score nothing, among those that the paragraphs speak of."""
        told = (Criterion.CHI, Criterion.MENH, Criterion.CUNG, Criterion.CAN)
        return next((name for name in told if not self.match.points[name]), "none")


def _person_json(one: Tuoi) -> TuoiPersonJson:
    sound = SOUNDS[one.pillar]
    return TuoiPersonJson(one.year, one.sex, str(one.pillar), sound, one.cung, one.thien_menh)


def score_card(score: int) -> Card:
    band = xem_tuoi.band_for(score)
    return Card(
        "xem-tuoi",
        {"score": str(score)},
        say("xem-tuoi.card.title"),
        [(score, f"/ {xem_tuoi.TOP_SCORE}")],
        say(f"xem-tuoi.band.{band}.label"),
        say(f"xem-tuoi.card.{band}.label"),
    )
