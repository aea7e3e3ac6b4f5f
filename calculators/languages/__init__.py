"""A folder for each language, under its code. Nothing outside it asks which language is active."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
ENGLISH = "en"


@dataclass(frozen=True, kw_only=True)
class Language:
    """What its language.toml says. A pattern's `{placeholders}` are filled as they are."""

    code: str
    name: str
    order: int  # In the language switch.
    sentence_space: str = " "
    hour_first: bool = False  # Its charts are read from the right.
    date_fields: Sequence[str] = ("year", "month", "day")  # In a form.
    first_weekday: int = 6  # In a calendar. Monday is 0.

    # Where its readers live.
    calendar: str  # The lunar one by which they keep New Year.
    animal_from_new_year: bool = False  # The finder leads with that count, and not with 立春's.
    utc_offset_hours: int
    custom: str = "china"  # Or "vietnam" or "japan": by whose way they choose a day.
    homes: Sequence[str] = ()  # Towns or zones, offered first when a birthplace is asked for.
    sheet_view: str = "chinese"  # Or "korean": as whose almanacs it shows a sheet.

    # How it writes Chinese characters.
    characters_tag: str = "zh-Hant"  # Their `lang` attribute.
    writes_characters: bool = False  # Its terms are their characters, and need none beside them.
    reads_characters: bool = True  # If not, a reading stands in their place wherever room is short.
    offers_mandarin: bool = True  # For a name in characters. If not, its reading is asked for.
    card_face: int = 0  # Of the cards' font: 0 is Traditional, 1 Japanese and 2 Simplified.
    forms: str = ""  # Each Traditional character that it writes otherwise, then its own form.
    lends_readings: bool = False  # Those of its glossary.toml stand in every language's glossary.
    readings: Mapping[str, str] = field(default_factory=dict)
    reading_space: str = " "
    named: str = "{characters}"  # With {reading}.
    element: str = "{name}"  # In a sentence. With {named}.
    master: str = "{named}"  # A day master. With {nature}.
    hour: str = "{branch}"  # Within a double hour's name. With {animal} and {reading}.

    @cached_property
    def own_forms(self) -> dict[int, str]:
        """For `str.translate`."""
        return {ord(pair[0]): pair[1] for pair in self.forms.split()}


@cache
def table(code: str, name: str) -> dict[str, Any]:
    """One of a language's TOML files, which it need not have."""
    file = FOLDER / code / f"{name}.toml"
    return tomllib.loads(file.read_text("utf-8")) if file.exists() else {}


def _described(file: Path) -> Language:
    return Language(code=file.parent.name, **tomllib.loads(file.read_text("utf-8")))


LANGUAGES = {
    language.code: language
    for language in sorted(map(_described, FOLDER.glob("*/language.toml")), key=lambda x: x.order)
}

# A language's grammar.py has `agree(word, rest)`: the text after a placeholder, made to agree
# with the word that fills it.
GRAMMARS: tuple[Callable[[str, str], str], ...] = tuple(
    import_module(f"{__name__}.{file.parent.name}.grammar").agree
    for file in sorted(FOLDER.glob("*/grammar.py"))
)
