"""What surrounds a page: its titles, its addresses, and the links to its neighbours."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from calculators.diagrams.cards.drawing import WIDE
from calculators.forms.query import Query, encoded
from calculators.pages.cards import Card, site_card
from calculators.pages.links import url
from calculators.pages.page import Page
from calculators.pages.parameters import parameters
from calculators.site.menu import Link, keeping_births
from calculators.site.registry import PAGES
from calculators.storage.owned import site
from calculators.text.active import active_language
from calculators.text.lookup import Phrase, say


@dataclass(frozen=True)
class Frame:
    page: Page | None = None  # None round an error.
    arguments: Mapping[str, str] = field(default_factory=dict)
    query: Query = field(default_factory=dict)  # Standard once valid; until then, as typed.
    origin: str = ""
    result: object = None
    editing: bool = False

    preview_size = WIDE.width, WIDE.height

    @property
    def is_sealed(self) -> bool:
        """Whether its query stands in its path, as a token."""
        return "token" in self.arguments

    @property
    def title(self) -> Phrase | None:
        return self.page.title(**self.arguments) if self.page else None

    @property
    def description(self) -> Phrase | None:
        return self.page.description(**self.arguments) if self.page else None

    @property
    def path(self) -> str:
        return self._path_in(active_language())

    def _path_in(self, language: str) -> str:
        return url(self.page.name if self.page else "home", language, **self.arguments)

    @property
    def address(self) -> str:
        """In full. A sealed page's holds nothing that was typed into it."""
        return self.origin + self.path + ("" if self.is_sealed else self.search)

    @cached_property
    def search(self) -> str:
        return encoded(self.query)

    @property
    def edit_link(self) -> str:
        """It opens the form, filled in."""
        return f"{self.search}&edit=open" if self.search else "?edit=open"

    @cached_property
    def translations(self) -> dict[str, str]:
        """This page's address in each language that is shown."""
        search = self.edit_link if self.editing else self.search
        return {code: self._path_in(code) + search for code in site().languages}

    @property
    def carried(self) -> dict[str, str]:
        """The query that each link of the menu takes along, by its page's name."""
        pages = keeping_births(self.page) if self.page and self.query else []
        return {page.name: self._carried(page) for page in pages}

    @property
    def tabs(self) -> list[Link]:
        if not (self.page and (own := self.page.tab)):
            return []
        return [
            Link(page, say(tab.label), url(page.name) + self._carried(page), page is self.page)
            for page in PAGES.values()
            if (tab := page.tab) and tab.group == own.group and tab.offered(self.result)
            if page.calculator not in site().hidden
        ]

    @cached_property
    def preview(self) -> Card:
        return getattr(self.result, "card", None) or site_card()

    def _carried(self, page: Page) -> str:
        query = self.read_by(page)
        return self.search if query == self.query else encoded(query)

    def read_by(self, page: Page) -> dict[str, str]:
        """As much of this query as that page reads."""
        known = parameters(page.form) if page.form else {}
        return {name: text for name, text in self.query.items() if name in known}
