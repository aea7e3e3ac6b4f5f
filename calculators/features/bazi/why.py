"""The verdict in its setting: its step on the scale, where it shows, and how far it could move."""

from dataclasses import dataclass

from calculators.engines.areas import Lean
from calculators.engines.bazi import LEADS, Tone, Verdict
from calculators.engines.conventions import WEIGHTS
from calculators.engines.cycle import Position
from calculators.features.bazi.links import Linked
from calculators.features.bazi.pair import Pair, verdict_label
from calculators.pages.audience import audience
from calculators.text.lookup import Phrase, say
from calculators.text.paragraph import Paragraph, paragraph
from calculators.verification.figures import stored


@dataclass(frozen=True)
class Step:
    label: Phrase
    current: bool
    share: str  # Of the possible birth times, if any give it.


def scale(pair: Pair) -> list[Step]:
    """From most friction to most harmony."""
    shares = pair.verdict_shares
    return [
        Step(verdict_label(each), each is pair.match.verdict, shares.get(each, ""))
        for each in reversed(Verdict)
    ]


def how_common(pair: Pair) -> Phrase:
    """Among pairs with as many known hours, since fewer pillars make the ends commoner."""
    known = sum(bool(chart.hour) for chart in pair.party.charts)
    share = stored()["rates"]["bazi_by_known_hours"][known][pair.match.verdict]
    return say("reading.scale.share.label", number=round(1 / share))


def summary(pair: Linked) -> Paragraph:
    verdict, (first, second) = pair.match.verdict, pair.cast.names.values()
    names, told = {"first": first, "second": second}, audience(pair.party)
    where = {tone: say(f"area.{told}.{at}.label") for tone, at in pair.plan.clearest.items()}
    sides = LEADS[verdict][:1] if verdict in LEADS else (Tone.HARMONY, Tone.FRICTION)
    if all(tone in where for tone in sides):
        opening = say(
            f"reading.summary.{verdict}",
            where=where[sides[0]],
            other_where=where[sides[-1]],
            **names,
        )
        unsaid = [tone for tone in where if tone not in sides]
    elif not pair.match.harmony + pair.match.friction:
        opening, unsaid = say("reading.summary.quiet", **names), []
    else:  # No one area shows it.
        opening, unsaid = say(f"bazi.verdict.{verdict}.text"), list(where)
    return paragraph(
        opening,
        *(say(f"reading.summary.but.{tone}", where=where[tone], **names) for tone in unsaid),
        say("reading.summary.weighed") if _areas_lean_elsewhere(pair) else None,
        say("reading.summary.no-forecast") if verdict is Verdict.DEMANDING else None,
    )


def _areas_lean_elsewhere(pair: Linked) -> bool:
    """Whether someone who counted the areas, or the passages, would expect another verdict."""
    leans = [area.lean for area in pair.areas.values()]
    by_areas = leans.count(Lean.EASY) - leans.count(Lean.TESTING)
    if pair.match.verdict not in LEADS:
        return abs(by_areas) > 1
    leader = LEADS[pair.match.verdict][0]
    told = {(at, each.kind): each.tone for at, area in pair.plan.areas.items() for each in area}
    outnumbered = 2 * list(told.values()).count(leader) <= len(told)
    return outnumbered or (by_areas <= 0 if leader is Tone.HARMONY else by_areas >= 0)


def at_stake(pair: Pair) -> Paragraph | None:
    """What a missing time leaves open."""
    if not (hours := pair.if_hour_known):
        return None
    verdict, shares = pair.match.verdict, pair.verdict_shares
    likeliest = max(hours, key=lambda each: (hours[each], each is verdict))
    if shares[likeliest] == shares.get(verdict):  # Alike once rounded.
        case = "firm" if len(hours) == 1 else "likely"
    else:
        case = "other" if verdict in hours else "never"
    told = say(
        f"reading.time.{case}",
        share=shares.get(verdict, ""),
        other_share=shares[likeliest],
        verdict=verdict_label(likeliest),
    )
    hour_leads = next(iter(WEIGHTS[pair.party.scenario])) is Position.HOUR
    return paragraph(told, say("reading.hours.instead") if hour_leads else None)
