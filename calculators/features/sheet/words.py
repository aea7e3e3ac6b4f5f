"""The names of sounds, stages, stars and spirits."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from calculators.births.party import Party
from calculators.engines.cycle import Element, Pillar
from calculators.engines.manseryeok import SPIRITS, Spirit
from calculators.engines.sounds import SOUNDS, Sound
from calculators.engines.stages import Stage
from calculators.engines.stars import OF_LOVE, Star
from calculators.pages.audience import Audience, audience
from calculators.text.characters import spelled
from calculators.text.lookup import Phrase, say
from calculators.text.terms import terms

_SOUND_KEYS: dict[Sound, str] = {
    sound: spelled(str(pillar)) for pillar, sound in reversed(SOUNDS.items())
}
_SPIRITS = (
    *("劫煞", "災煞", "天煞", "地煞", "年煞", "月煞"),
    *("亡神", "將星", "攀鞍", "驛馬", "六害", "華蓋"),
)


@dataclass(frozen=True, slots=True, eq=False)  # There is one of each, from the functions below.
class Term:
    copy: str  # The stem of its copy keys.
    entry: str  # Its anchor in the glossary.
    characters: str

    @property
    def label(self) -> Phrase:
        return say(f"{self.copy}.label")

    @property
    def text(self) -> Phrase:
        return say(f"{self.copy}.text")


@cache
def sound_term(pillar: Pillar) -> Term:
    sound = SOUNDS[pillar]
    return Term(f"sheet.sound.{_SOUND_KEYS[sound]}", "sound", sound.name)


@cache
def stage_term(stage: Stage) -> Term:
    return Term(f"sheet.stage.{stage.name.lower()}", stage.name.lower(), stage)


@cache
def star_term(star: Star) -> Term:
    return Term(f"sheet.star.{star.name.lower()}", star.name.lower(), star)


@cache
def spirit_term(spirit: Spirit) -> Term:
    characters = _SPIRITS[SPIRITS.index(spirit)]
    return Term(f"sheet.spirit.{spirit.name.lower()}", "twelve-spirits", characters)


def stars_read(stars: Iterable[Star], party: Party) -> tuple[Star, ...]:
    """The stars of romance belong to love alone."""
    is_love = audience(party) is Audience.LOVE
    return tuple(star for star in stars if is_love or star not in OF_LOVE)


def elements_named(elements: Iterable[Element]) -> str:
    t = terms()
    return t.joined(map(t.element, elements))
