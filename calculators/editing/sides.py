"""A text in every language, with what an editor should know of each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime

from calculators.models import Text
from calculators.storage.documents import LANGUAGES


@dataclass(frozen=True)
class Side:
    text: Text
    name: str  # Of its language.
    behind: str | None  # The name of the language that was edited after it.


def newer(language: str, dates: Mapping[str, datetime]) -> str | None:
    """The name of the language that was edited last, if that was after this one."""
    if not dates:
        return None
    last = max(dates, key=dates.__getitem__)
    return LANGUAGES[last] if language not in dates or dates[language] < dates[last] else None


def of_key(key: str) -> list[Side]:
    return of_rows(key, Text.objects.filter(key=key))


def of_rows(key: str, rows: Iterable[Text]) -> list[Side]:
    """`rows` are those of its languages that are stored."""
    stored = {row.language: row for row in rows}
    texts = [stored.get(code) or Text.blank(code, key) for code in LANGUAGES]
    edited = any(text.wording for text in texts)  # The shipped ones agree.
    dates = {text.language: text.dated for text in texts if text.dated and edited}
    return [Side(text, LANGUAGES[text.language], newer(text.language, dates)) for text in texts]
