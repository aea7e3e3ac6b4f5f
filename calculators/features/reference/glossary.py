"""The glossary. A term that a reading already explains is told here in the same words."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from calculators.engines.almanac import TERMS
from calculators.engines.cycle import BRANCHES, STEMS
from calculators.engines.sounds import SOUNDS
from calculators.features.reference.animals import Animal
from calculators.features.reference.day_masters import DayMaster
from calculators.languages import LANGUAGES, Language, table
from calculators.places.spelling import key
from calculators.text.active import readers
from calculators.text.characters import reading, spelled
from calculators.text.lookup import Phrase, say
from calculators.text.terms import terms

VOCABULARY = tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text("utf-8"))
Readings = dict[str, str]  # By the code of the language that reads it so.


@dataclass(frozen=True)
class Member:
    """One of a closed set, such as the ten stems."""

    characters: str
    readings: Readings
    meaning: Phrase | str
    href: str | None = None


@dataclass(frozen=True)
class Entry:
    id: str
    label: Phrase
    text: Phrase
    characters: str  # Traditional, and empty for a term that has none of its own.
    readings: Readings
    members: list[Member]


@dataclass(frozen=True)
class Group:
    id: str
    title: Phrase
    entries: list[Entry]


@dataclass(frozen=True)
class Glossary:
    groups: list[Group]

    @property
    def index(self) -> list[Entry]:
        """As the readers' dictionaries are ordered: characters go by their sound."""

        def place(entry: Entry) -> str:
            sounds = entry.readings.values() if readers().writes_characters else ()
            return key(next(iter(sounds), str(entry.label)))

        return sorted((entry for group in self.groups for entry in group.entries), key=place)


def glossary() -> Glossary:
    groups = []
    for name, parts in VOCABULARY.items():
        entries = [
            _entry(term, characters, **part.get("copy", {}))
            for part in parts
            for term, characters in part.items()
            if term != "copy"
        ]
        groups.append(Group(f"group-{name}", say(f"glossary.group.{name}.title"), entries))
    return Glossary(groups)


def _entry(term: str, characters: str, label: str = "glossary.term.{}", text: str = "") -> Entry:
    words = say(f"{label}.label".format(term)), say(f"{text or label}.text".format(term))
    return Entry(term, *words, characters, _listed(term), _members(term))


def _reading_languages() -> list[Language]:
    """The readers' own, and then those whose readings everyone is shown."""
    others = (one for one in LANGUAGES.values() if one.lends_readings and one is not readers())
    return [readers(), *others]


def _listed(name: str) -> Readings:
    tables = {one.code: table(one.code, "glossary") for one in _reading_languages()}
    return {code: readings[name] for code, readings in tables.items() if name in readings}


def _member(characters: str, meaning: str, href: str | None = None) -> Member:
    readings = {one.code: reading(characters, one) for one in _reading_languages() if one.readings}
    return Member(characters, readings, meaning, href)


def _members(term: str) -> list[Member]:
    t = terms()
    match term:
        case "stem":
            return [_member(one, t.nature(one), DayMaster(one).href) for one in STEMS]
        case "branch":
            return [_member(one, t.animals[one], Animal(one).href) for one in BRANCHES]
        case "solar-term":
            opened = zip(TERMS, BRANCHES[1:] + BRANCHES[:1], strict=True)
            return [_member(one, f"→ {t.named(branch)}") for one, branch in opened]
        case "sound":
            return [
                Member(one.name, _listed(one.name), say(f"sheet.sound.{spelled(str(first))}.label"))
                for first, one in list(SOUNDS.items())[::2]
            ]
    return []
