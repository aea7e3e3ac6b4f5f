"""How each type of BaZi fact is named and told under a set of conventions."""

from dataclasses import dataclass

from calculators.copy.lookup import Phrase, say
from calculators.engines.bazi import TONES, Tone
from calculators.engines.conventions import Conventions, StemControl
from calculators.engines.relations import Relation
from calculators.language.formats import percent
from calculators.language.labels import _
from calculators.readings.links import url
from calculators.verification.figures import fact_shares


@dataclass(frozen=True)
class RelationWords:
    name: str  # Its part of the copy keys, and its anchor on the explanation page.
    label: Phrase
    text: Phrase
    tone: Tone
    share: str
    summary: str  # Its tone, and how common it is.
    href: str  # Its rule.


def relation_words(relation: Relation, conventions: Conventions) -> RelationWords:
    narrow = conventions.stem_control is StemControl.FOUR_CLASHES
    name = "stem-clash" if narrow and relation is Relation.STEM_CONTROL else relation.value
    label, text = say(f"bazi.fact.{name}.label"), say(f"bazi.fact.{name}.text")
    tone, share = TONES[relation], percent(fact_shares(conventions)[relation])
    summary = _("{tone} · in {share} of pairs", tone=say(f"bazi.tone.{tone}.label"), share=share)
    href = f"{url('bazi:how-it-works')}#{name}"
    return RelationWords(name, label, text, tone, share, summary, href)
