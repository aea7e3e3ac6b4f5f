"""How a language writes and reads the Chinese characters that the engines use."""

from calculators.engines.cycle import BRANCHES, ELEMENTS, STEMS
from calculators.languages import Language

_SPELLINGS = {str(one): one.name.lower() for one in (*STEMS, *BRANCHES, *ELEMENTS)}


def spelled(characters: str) -> str:
    """Stems, branches or elements as they stand in a key or an address: 子午 is zi-wu."""
    return "-".join(_SPELLINGS[one] for one in characters)


def written(characters: str, language: Language) -> str:
    return characters.translate(language.own_forms)


def reading(characters: str, language: Language) -> str:
    """Empty where readers need none."""
    if not (table := language.readings):
        return ""
    return table.get(characters) or language.reading_space.join(table[one] for one in characters)


def with_reading(characters: str, language: Language) -> str:
    """辛酉 (xīn yǒu), or 신유(辛酉)."""
    return language.named.format(
        characters=written(characters, language), reading=reading(characters, language)
    )
