"""Which texts a list in the admin shows. Only an edited text has a row to load."""

from collections import defaultdict
from collections.abc import Callable

from calculators.editing import sides
from calculators.editing.search import search
from calculators.editing.sides import Side
from calculators.models import Text
from calculators.storage.documents import LANGUAGES
from calculators.text.shipped import shipped

STATUSES: dict[str, tuple[str, Callable[[Side], object]]] = {
    "edited": ("Edited", lambda side: side.text.wording),
    "shipped": ("Not edited", lambda side: not side.text.wording),
    "behind": ("Older than another language", lambda side: side.behind),
    "outdated": ("Needs a look after an upgrade", lambda side: side.text.outdated),
}


class Listing:
    def __init__(self, language: str) -> None:
        """Of that language, or else of all."""
        self.languages = [language] if language in LANGUAGES else list(LANGUAGES)
        self.stored: dict[str, list[Text]] = defaultdict(list)
        for row in Text.objects.exclude(wording="", dated=None):
            self.stored[row.key].append(row)

    def cells(self, key: str) -> list[Side]:
        every = sides.of_rows(key, self.stored.get(key, ()))
        return [side for side in every if side.text.language in self.languages]

    def with_status(self, keys: list[str], status: str) -> list[str]:
        if status not in STATUSES:
            return keys
        _label, passes = STATUSES[status]
        return [
            key
            for key in keys
            if (any(map(passes, self.cells(key))) if key in self.stored else status == "shipped")
        ]

    def found(self, query: str, keys: list[str]) -> list[str]:
        """By their key, by their words, or by the shipped words that an edit has replaced."""
        edits = (row for key in keys for row in self.stored.get(key, ()) if row.wording)
        words = {row.pk: row.wording for row in edits if row.language in self.languages}
        words |= {f"{code}-shipped.{k}": shipped(code)[k] for k in keys for code in self.languages}
        by_words = (name.partition(".")[2] for name in search(query, words))
        return list(dict.fromkeys([query, *by_words] if query in keys else by_words))
