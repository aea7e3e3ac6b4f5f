"""A sheet as plain text, for a chat or a notebook. No line needs a fixed-width font."""

from collections.abc import Iterator

from calculators.features.sheet.person import PersonSheet
from calculators.features.sheet.table import Column
from calculators.pages.births import BirthReading
from calculators.text.formats import clock_time
from calculators.text.lookup import worded
from calculators.text.terms import terms


def plain_sheet(own: PersonSheet, birth: BirthReading) -> str:
    return "\n".join((*_birth(own, birth), *map(_pillar, own.columns), *_findings(own)))


def line(label: str, value: object) -> str:
    """`label` is the key of a text."""
    return worded("terms.phrase.value.label", name=worded(label), value=value)


def _birth(own: PersonSheet, birth: BirthReading) -> Iterator[str]:
    t, person, timing = terms(), own.member.person, own.member.chart.timing
    sex = person.sex and worded(f"sheet.luck.sex.{person.sex}.label")
    name = own.name.heading if person.name or len(own.party.people) > 1 else None
    given = (name, sex, birth.date, birth.time, birth.town, *birth.overrides)
    yield " · ".join(filter(None, given))
    if person.clock_time:
        chart_time = t.aside(clock_time(timing.chart_time), t.choices[timing.clock])
        yield line("birth.step.chart-time.label", chart_time)
    yield from birth.conventions
    yield t.between_pillars.join(map(_characters, own.columns))


def _characters(column: Column) -> str:
    return "/".join(terms().brief(one) for one in (column.pillar, column.rival) if one)


def _pillar(column: Column) -> str:
    t = terms()
    head = f"{t.positions[column.position]} {_characters(column)}"
    if column.rival:
        return f"{head} · {worded('sheet.open.label')}"
    god = f"bazi.god.{column.god}.label" if column.god else "terms.chart.day-master.label"
    hidden = t.brief("".join(stem for stem, _god in column.hidden))
    parts = [head, worded(god), t.aside(t.brief(column.pillar.branch), hidden)]
    named = (column.stage, column.sound, column.spirit, *column.stars)
    parts += [str(term.label) for term in named if term]
    if column.void:
        parts.append(worded("sheet.void.label"))
    return " · ".join(parts)


def _findings(own: PersonSheet) -> Iterator[str]:
    t, balance = terms(), own.member.balance
    yield from (line(one.label, one.value) for one in own.lines if one.value)
    if own.links:
        links = (f"{t.brief(one.symbols)} {one.words.label}" for one in own.links if one.words)
        yield line("sheet.facts.title", t.listed(dict.fromkeys(links)))
    if own.month_settled:
        points = (f"{t.elements[element]} {count}" for element, count in balance.points.items())
        yield line("sheet.how.points.title", t.listed(points))
    if balance.strength:
        yield line("sheet.strength.title", worded(f"sheet.strength.{balance.strength}.label"))
    if own.helpful:
        yield line("sheet.helpful.title", own.helpful)
    for run in own.timelines:
        steps = t.listed(t.aside(f"{one.when} {t.brief(one.pillar)}", one.age) for one in run.steps)
        name = t.aside(worded("sheet.luck.title"), worded(f"sheet.luck.sex.{run.sex}.label"))
        yield worded("terms.phrase.value.label", name=name, value=steps)
