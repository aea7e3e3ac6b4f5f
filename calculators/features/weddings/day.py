"""One day, told to one couple."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct

from calculators.engines.calendars import Calendar
from calculators.engines.cycle import Branch
from calculators.engines.days import Mark
from calculators.engines.weddings import Reason, Weighed
from calculators.features.almanac import words
from calculators.text.active import readers
from calculators.text.lookup import Phrase, say


class BestDayJson(Struct):
    date: dt.date
    points: int
    hours: list[Branch]
    reasons: list[str]


@dataclass(frozen=True, slots=True)
class TheirDay:
    weighed: Weighed
    names: Mapping[str, str]

    @property
    def date(self) -> dt.date:
        return self.weighed.day.date

    @property
    def label(self) -> str:
        return words.with_weekday(self.date)

    @property
    def lunar(self) -> str:
        return words.lunar_line(self.weighed.day)

    @property
    def is_weekend(self) -> bool:
        return Mark.WEEKEND in self.weighed.day.marks

    @property
    def tells_son_eomneun_nal(self) -> bool:
        """To those who keep the Korean calendar. Anyone else finds them under each month."""
        is_one = Mark.SON_EOMNEUN_NAL in self.weighed.day.marks
        return is_one and readers().calendar == Calendar.KOREAN_LUNAR

    @property
    def hours(self) -> Phrase:
        if rokuyo := self.weighed.day.rokuyo:
            return words.time_of_day(rokuyo)
        if hours := self.weighed.hours:
            return say("weddings.hours.label", hours=words.clock_hours(hours))
        return say("weddings.no-hours.label")

    @property
    def merits(self) -> list[Phrase]:
        return list(map(self._told, self.weighed.merits))

    @property
    def doubts(self) -> list[Phrase]:
        return list(map(self._told, self.weighed.doubts))

    def json(self) -> BestDayJson:
        weighed = self.weighed
        return BestDayJson(self.date, weighed.points, weighed.hours, list(map(str, self.merits)))

    def _told(self, reason: Reason) -> Phrase:
        if reason.person:
            return say(f"weddings.because.{reason.kind}.label", person=self.names[reason.person])
        return words.told(reason, self.weighed.day)
