"""The texts that ship with the site."""

import tomllib
from functools import cache
from pathlib import Path

from calculators.language.placeholders import PLACEHOLDER

FOLDER = Path(__file__).parent
ENGLISH = "en"


@cache
def shipped(language: str) -> dict[str, str]:
    """Each text by its key, which begins with the name of its file."""
    return {
        f"{file.stem}.{key}": text.strip()
        for file in sorted((FOLDER / language).glob("*.toml"))
        for key, text in tomllib.loads(file.read_text("utf-8")).items()
    }


def placeholders(key: str) -> list[str]:
    """Those that a text may use in any language: the ones in its shipped English."""
    return list(dict.fromkeys(PLACEHOLDER.findall(shipped(ENGLISH)[key])))


@cache
def placeholder_meanings() -> dict[str, str]:
    return tomllib.loads((FOLDER / "placeholders.toml").read_text("utf-8"))


def is_line(key: str) -> bool:
    """Whether the text is one plain line, such as a heading, and not paragraphs."""
    return key.endswith((".label", ".title", ".description"))
