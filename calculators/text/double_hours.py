"""What the double hours are called."""

from calculators.engines.double_hours import DoubleHour
from calculators.text.lookup import worded
from calculators.text.terms import terms


def hour_name(hour: DoubleHour) -> str:
    if hour is DoubleHour.EARLY_ZI:
        return worded("terms.hour.early-zi.label")
    if hour is DoubleHour.LATE_ZI:
        return worded("terms.hour.late-zi.label")
    t = terms()
    parts = {"animal": t.animals[hour.branch], "reading": t.reading(hour.branch)}
    branch = t.readers.hour.format(branch=hour.branch, **parts)
    return worded("terms.hour.named.label", branch=branch)


def hour_label(hour: DoubleHour) -> str:
    """Its name, and when it runs."""
    return f"{hour_name(hour)} {hour.hours.start:02}:00–{hour.hours.stop:02}:00"
