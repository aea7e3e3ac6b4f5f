"""A date of birth alone, under the parameters that the calculators give their first person."""

from calculators.births.forms import dates, vietnam
from calculators.births.forms.person_fields import FIELDS
from calculators.births.forms.whole_dates import unpack_date
from calculators.births.party import KEYS, Party
from calculators.births.person import GivenDate, Person
from calculators.births.query import query
from calculators.births.traditions import BAZI
from calculators.engines.calendars import Calendar
from calculators.forms.base import QueryForm
from calculators.text.active import readers


class BirthdayForm(QueryForm):
    prefix = KEYS[0]

    year = FIELDS["year"]
    month = FIELDS["month"]
    day = FIELDS["day"]
    calendar = FIELDS["calendar"]
    leap = FIELDS["leap"]

    date: GivenDate  # Once the form is valid.

    @property
    def calendars(self) -> list[Calendar]:
        """Gregorian, then the lunar calendar that the page's readers keep."""
        first = (Calendar.GREGORIAN, readers().calendar)
        return sorted(Calendar, key=lambda calendar: calendar not in first)

    def clean(self) -> None:
        pasted = unpack_date(self)
        if not self.errors:
            year, month, day, calendar, leap = (self.cleaned_data[name] for name in self.fields)
            leap = bool(leap or month.leap)
            vietnam.ask_for_side(GivenDate(year, month.number, day.number, calendar, leap), pasted)
            self.date = dates.read_date(calendar, year, month, day, leap, pasted)

    @property
    def value(self) -> GivenDate:
        return self.date

    def query(self) -> dict[str, str]:
        return query(Party(BAZI, (Person(self.value),)))
