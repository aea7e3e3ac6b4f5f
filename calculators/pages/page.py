"""How a page is described. URLs, navigation, tabs, the sitemap, the OpenAPI document and the
admin's previews all read these descriptions, through `calculators.site.registry`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from inspect import isclass
from typing import Any, get_type_hints

from calculators.forms.base import QueryForm
from calculators.pages.routes import Addresses, every
from calculators.text.lookup import Phrase, say

_ONE = every()  # A route with no arguments has one address.


@dataclass(frozen=True)
class Tab:
    """Pages of one `group` are views of the same query, and link to each other."""

    group: str
    label: str  # The key of a text.
    offered: Callable[[Any], bool] = lambda result: True  # Given the result of the tab on show.


class Need(StrEnum):
    """What people come for, in the order of the top bar and of the home page."""

    COUPLE = "couple"
    SELF = "self"
    FAMILY = "family"
    DATE = "date"
    NAMES = "names"


@dataclass(frozen=True)
class Menu:
    """A page's entry in the top bar and on the home page."""

    label: str  # The key of a text.
    order: int  # Among the pages of its need.
    need: Need = Need.COUPLE


@dataclass(frozen=True, kw_only=True, eq=False)
class Resource:
    """An address that answers with data or a file.

    `read` takes the form's value, if there is a form, and the route's arguments. It returns a
    msgspec Struct, which is sent as JSON, or a response of its own.
    """

    name: str
    route: str
    read: Callable[..., Any]
    form: type[QueryForm] | None = None
    calculator: str | None = None  # The key of the calculator that it belongs to.
    addresses: Addresses = _ONE
    examples: tuple[str, ...] = ()
    returns: type | None = None  # Where `read` has no annotation to say so.

    @property
    def schema(self) -> type:
        return self.returns or _returned_by(self.read)


@dataclass(frozen=True, kw_only=True, eq=False)
class Page:
    """An HTML page.

    `read` takes the form's value, if there is a form, and the route's arguments. It returns the
    page's one result, which the template gets as `result`, and whose `json()` answers at `json`.
    """

    name: str  # For `url(name)`. Its JSON is `name + ".json"`.
    route: str  # Django's, as in "zodiac/<animal:animal>/".
    template: str
    copy: str  # The stem of its ".title" and ".description" keys; it may name an {argument}.
    read: Callable[..., Any] | None = None
    form: type[QueryForm] | None = None
    fields: str | None = None  # The template that draws the form's fields,
    blank: str = "calculator.jinja"  # and the page round them while there is no result.
    submit: str = "form.field.submit.label"  # The key of its button's text.
    json: str | None = None  # A route.
    calculator: str | None = None  # The key of the calculator that it belongs to.
    addresses: Addresses = _ONE  # For the sitemap.
    crawling: Callable[[], list[tuple[str, str]]] = list  # robots.txt's rules for what lies below.
    values: Callable[..., Mapping[str, object]] = dict  # Arguments to its title's placeholders.
    examples: tuple[str, ...] = ()  # Queries. Visitors are offered the first.
    tab: Tab | None = None
    menu: Menu | None = None
    sealed_as: str = ""  # The page whose reading its sealed link opens; see `features/share`.

    def title(self, **arguments: str) -> Phrase:
        return say(f"{self.copy.format(**arguments)}.title", **self.values(**arguments))

    def description(self, **arguments: str) -> Phrase:
        return say(f"{self.copy.format(**arguments)}.description", **self.values(**arguments))

    def data(self) -> Resource | None:
        """Its JSON."""
        if not (self.json and (read := self.read)):
            return None
        return Resource(
            name=f"{self.name}.json",
            route=self.json,
            read=lambda *value, **arguments: read(*value, **arguments).json(),
            form=self.form,
            calculator=self.calculator,
            addresses=self.addresses,
            examples=self.examples,
            returns=_returned_by(_returned_by(read).json),  # type: ignore[attr-defined]
        )


def _returned_by(function: Callable[..., Any]) -> type:
    returned: type = function if isclass(function) else get_type_hints(function)["return"]
    return returned
