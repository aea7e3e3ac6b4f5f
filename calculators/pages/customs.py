"""The custom by which a page chooses days and years."""

from collections.abc import Callable

from calculators.engines.calendars import AnyCalendar
from calculators.engines.customs import CALENDARS, Custom
from calculators.text.active import readers
from calculators.text.lookup import Phrase, say

Offer = tuple[Phrase, str, bool]


def in_force(chosen: Custom | None) -> Custom:
    return chosen or Custom(readers().custom)


def home_calendar(custom: Custom) -> AnyCalendar:
    """The one that the page's readers keep, if the custom has it; or else the custom's own."""
    calendars = CALENDARS[custom]
    return next((one for one in calendars if one == readers().calendar), calendars[0])


def offers(current: Custom, link: Callable[[Custom], str]) -> list[Offer]:
    """The label and link of each, and whether it is this one. The readers' own is first."""
    ordered = sorted(Custom, key=lambda custom: custom != readers().custom)
    return [(say(f"customs.{one}.label"), link(one), one is current) for one in ordered]
