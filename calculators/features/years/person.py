"""One year, for one person: a sentence, and all that is noted."""

import datetime as dt
from dataclasses import dataclass

from msgspec import Struct, field

from calculators.births.party import ADULT_AGE, Member
from calculators.engines.bazi import TONES, Tone
from calculators.engines.customs import Custom
from calculators.engines.cycle import Position
from calculators.engines.luck import Sex
from calculators.engines.relations import Relation
from calculators.engines.stars import Star
from calculators.engines.ten_gods import TenGod
from calculators.engines.years import SAME, Year, YearLink, YearNotes
from calculators.features.sheet.data import LinkJson, PatternJson
from calculators.features.sheet.words import star_term
from calculators.features.weddings import vietnam
from calculators.text.lookup import Phrase, say
from calculators.text.names import Name
from calculators.text.paragraph import Paragraph, paragraph
from calculators.text.terms import terms

OWN_YEAR = YearLink(SAME, Position.YEAR)
NEW_LUCK = "luck"
_SCHOOL_AGE = 4  # Before it, no theme of a year would be true to a child's life.
# What a year's sentence tells: the first of these that holds, or else the Ten God.
NOTES: dict[str, YearLink | Star | str] = {
    "own-year": OWN_YEAR,
    "day-combination": YearLink(Relation.COMBINATION, Position.DAY),
    "day-clash": YearLink(Relation.CLASH, Position.DAY),
    "hongluan": Star.HONGLUAN,
    "tianxi": Star.TIANXI,
    "year-clash": YearLink(Relation.CLASH, Position.YEAR),
    "stem-combination": YearLink(Relation.STEM_COMBINATION, Position.DAY),
    "luck": NEW_LUCK,
}


class LuckJson(Struct):
    sex: Sex
    pillar: str
    starts: dt.date = field(name="from")


class PersonYearJson(Struct):
    ten_god: TenGod
    links: list[LinkJson]
    patterns: list[PatternJson]
    void: bool
    kim_lau: bool | None  # These two are null but for a couple, by Vietnam's custom.
    tam_tai: bool | None
    stars: tuple[Star, ...]
    luck: list[LuckJson]
    sentence: str


@dataclass(frozen=True, slots=True)
class Tag:
    label: str  # A copy key.
    entry: str  # Its anchor in the explanation of the years.
    tone: Tone = Tone.ROUTINE
    at: tuple[Position, ...] = ()
    symbols: str = ""


@dataclass(frozen=True, slots=True)
class PersonYear:
    year: Year
    member: Member
    name: Name
    notes: YearNotes
    opens: bool  # Whether this is the first year of the list.
    custom: Custom
    may_marry: bool = False  # They are a couple, and both are adults that year.

    @property
    def born(self) -> bool:
        return self.member.chart.timing.utc < self.year.ends

    @property
    def age(self) -> int:
        """That they turn in the calendar year."""
        return self.year.number - self.member.birth.date.year

    @property
    def is_child(self) -> bool:
        return self.age < ADULT_AGE

    @property
    def cautions(self) -> list[str]:
        """What their custom would have them know about this year, as its texts are keyed."""
        if self._weighs_a_wedding:
            return vietnam.named(self.member, self.year.number)
        is_void = self.custom is Custom.JAPAN and self.notes.void and not self.is_child
        return ["tenchusatsu"] if is_void else []

    @property
    def _weighs_a_wedding(self) -> bool:
        return self.custom is Custom.VIETNAM and self.may_marry

    @property
    def sentence(self) -> Paragraph:
        if not self.born:
            return paragraph(say("years.unborn.text", person=self.name))
        if self.is_child:
            return paragraph(self._for_a_child)
        patterns = (
            say(f"years.pattern.{kind}.text", symbols=terms().brief(symbols))
            for kind, symbols in self.notes.patterns
        )
        return paragraph(self._for_an_adult, *patterns)

    @property
    def _for_a_child(self) -> Phrase:
        if self.member.chart.timing.utc >= self.year.starts:
            return say("years.child.born.text", person=self.name)
        if self.age < _SCHOOL_AGE:
            told = f"small.{self.age}"  # 0 is for a birth in the weeks before 立春.
        else:
            told = "own-year" if OWN_YEAR in self.notes.links else self.notes.ten_god
        return say(f"years.child.{told}.text", person=self.name, age=self.age)

    @property
    def _for_an_adult(self) -> Phrase:
        held: set[object] = {*self.notes.links, *self.notes.stars}
        if self.member.person.sex and self._changing:
            held.add(NEW_LUCK)
        told = (f"note.{name}" for name, note in NOTES.items() if note in held)
        return say(f"years.{next(told, f'god.{self.notes.ten_god}')}.text", person=self.name)

    @property
    def tags(self) -> list[Tag]:
        god = self.notes.ten_god
        tags = [
            Tag(f"customs.tag.{name}.label", "customs", Tone.FRICTION) for name in self.cautions
        ]
        tags.append(Tag(f"bazi.god.{god}.label", god))
        tags += [
            Tag(f"bazi.fact.{kind}.label", kind, TONES[kind], symbols=symbols)
            for kind, symbols in self.notes.patterns
        ]
        met: dict[Relation, tuple[Position, ...]] = {}
        same: tuple[Position, ...] = ()
        for one in self.notes.links:
            if one == OWN_YEAR:
                tags.append(Tag("years.link.own-year.label", "own-year"))
            elif one.kind == SAME:
                same += (one.position,)
            else:
                met[one.kind] = (*met.get(one.kind, ()), one.position)
        tags += [Tag(f"bazi.fact.{kind}.label", kind, TONES[kind], at) for kind, at in met.items()]
        if same:
            tags.append(Tag("years.link.same.label", SAME, at=same))
        if self.notes.void and self.custom is not Custom.JAPAN:  # There it is 天中殺.
            tags.append(Tag("years.link.void.label", "void"))
        stars = map(star_term, self.notes.stars)
        return tags + [
            Tag(f"{star.copy}.label", f"in-a-year-{star.entry}", Tone.HARMONY) for star in stars
        ]

    @property
    def luck(self) -> list[Phrase]:
        """The pillars in force where the list opens, and after that only each change."""
        runs: dict[Sex, list[str]] = {}
        told = [sex for sex, _ in self.notes.luck] if self.opens else self._changing
        for sex, one in self.notes.luck:
            if sex in told:
                runs.setdefault(sex, []).append(terms().brief(one.pillar))
        return [
            say(
                "years.luck.label" if self.member.person.sex else f"years.luck.{sex}.label",
                pillars=" → ".join(pillars),
            )
            for sex, pillars in runs.items()
        ]

    @property
    def _changing(self) -> list[Sex]:
        """The runs in which a new luck pillar starts this year."""
        first = self.year.starts.date()
        return [sex for sex, one in self.notes.luck if one.starts >= first]

    def json(self) -> PersonYearJson:
        notes = self.notes
        held = vietnam.cautions(self.member, self.year.number) if self._weighs_a_wedding else None
        return PersonYearJson(
            notes.ten_god,
            [LinkJson(one.kind, one.position) for one in notes.links],
            [PatternJson(*pattern) for pattern in notes.patterns],
            notes.void,
            held.kim_lau if held else None,
            held.tam_tai if held else None,
            notes.stars,
            [LuckJson(sex, str(one.pillar), one.starts) for sex, one in notes.luck],
            str(self.sentence),
        )
