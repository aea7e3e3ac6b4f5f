"""The animal of a date, and why, where the ways of counting could differ."""

import datetime as dt
from dataclasses import dataclass
from functools import cached_property

from calculators.births.party import Party
from calculators.births.person import GivenDate, Person
from calculators.births.query import link
from calculators.births.traditions import BAZI
from calculators.engines import zodiac
from calculators.engines.calendars import LAST_KOREAN_DATE, Calendar
from calculators.engines.years import Year
from calculators.features.reference.animals import Animal, moment, new_years
from calculators.pages.present import home_offset
from calculators.text.active import readers
from calculators.text.lookup import Phrase, say
from calculators.text.terms import terms


@dataclass(frozen=True)
class Step:
    """A line of the timeline."""

    date: dt.date
    label: Phrase
    when: str
    is_birth: bool = False


@dataclass(frozen=True)
class Finding:
    given: GivenDate

    @cached_property
    def date(self) -> dt.date:
        return self.given.gregorian

    @cached_property
    def turn(self) -> zodiac.Turn:
        return zodiac.turn(self.date.year)

    @cached_property
    def year(self) -> Year | None:
        """The one that heads the page, counted as its readers count."""
        if readers().animal_from_new_year:
            return self.turn.counted_from(new_years(self.turn)[0].date, self.date)
        return self._chart_year

    @cached_property
    def _chart_year(self) -> Year | None:
        return self.turn.by_lichun(self.date, _clocks())

    @property
    def animals(self) -> list[Animal]:
        """Two on the day of 立春."""
        possible = (self.year,) if self.year else (self.turn.old, self.turn.new)
        return [Animal(one.pillar.branch) for one in possible]

    @property
    def title(self) -> Phrase:
        if self.year:
            return say("zodiac.found.title", animal=_animal(self.year))
        return say("zodiac.either.title", **self._both)

    @property
    def text(self) -> Phrase:
        if not self.year:
            return say("zodiac.either.text", **self._both, moment=self._lichun.when)
        t, pillar = terms(), self.year.pillar
        return say(
            "zodiac.found.text",
            date=t.date(self.date),
            pillar=t.named(pillar),
            element=t.element(pillar.stem.element),
            animal=_animal(self.year),
        )

    @property
    def reasons(self) -> list[Phrase]:
        """None from March on, when every count agrees."""
        if self.date.month > 2:
            return []
        found = [self._by_new_year]
        if readers().calendar not in self.turn.new_years:
            found.append(say("zodiac.far-ahead.text", last_year=LAST_KOREAN_DATE[0]))
        if not self._chart_year:
            found += self._by_other_clocks[:1]
        elif not self.turn.by_lichun(self.date, zodiac.WORLD_OFFSETS):
            found.append(say("zodiac.abroad.text"))
        return found

    @property
    def timeline(self) -> list[Step]:
        date = terms().date
        festivals = [Step(one.date, one.label, date(one.date)) for one in new_years(self.turn)]
        birth = Step(self.date, say("zodiac.turn.birth.label"), date(self.date), is_birth=True)
        return sorted([self._lichun, *festivals, birth], key=lambda step: step.date)

    @property
    def search(self) -> str:
        """The query that gives a calculator this birthday."""
        return link(Party(BAZI, (Person(self.given),)))

    @property
    def _by_new_year(self) -> Phrase:
        turn, year = self.turn, self.date.year
        by = {name: turn.counted_from(day, self.date) for name, day in turn.new_years.items()}
        festival = by[Calendar.CHINESE_LUNAR]
        if (korean := by.get(Calendar.KOREAN_LUNAR, festival)) is not festival:
            animals = {"festival_animal": _animal(festival), "korean_animal": _animal(korean)}
            return say("zodiac.two-festivals.text", year=year, **animals)
        if (tet := by[Calendar.VIETNAMESE_LUNAR]) is not festival:
            animals = {"festival_animal": _animal(festival), "tet_animal": _animal(tet)}
            return say("zodiac.tet.text", year=year, **animals)
        if not self._chart_year:
            case = "term-day"
        elif self._chart_year is festival:
            case = "before-both" if festival is turn.old else "after-both"
        else:
            case = "lichun-first" if festival is turn.old else "new-year-first"
        values = {"festival_animal": _animal(festival), "year": year, **self._both}
        return say(f"zodiac.why.{case}.text", **values)

    @property
    def _by_other_clocks(self) -> list[Phrase]:
        """On the day of 立春: the clocks by which it came a day sooner or later."""
        return [
            say(
                "zodiac.other-clock.text",
                moment=str(moment(self.turn.new.starts, clock)),
                certain_animal=_animal(year),
            )
            for clock in _clocks()
            if (year := self.turn.by_lichun(self.date, [clock]))
        ]

    @property
    def _lichun(self) -> Step:
        """By a clock that puts it on the birthday, if one does."""
        on_the_day = (clock for clock in _clocks() if self.turn.lichun_date(clock) == self.date)
        at = moment(self.turn.new.starts, next(on_the_day, home_offset()))
        return Step(at.date, say("zodiac.turn.lichun.label"), str(at))

    @property
    def _both(self) -> dict[str, str]:
        return {"animal": _animal(self.turn.old), "next_animal": _animal(self.turn.new)}


def _clocks() -> list[dt.timedelta]:
    return [home_offset(), zodiac.CHINA_OFFSET, zodiac.KOREA_OFFSET]


def _animal(year: Year) -> str:
    return terms().animals[year.pillar.branch]
