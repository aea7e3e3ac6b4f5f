"""Each calculator's pictures, for link previews and for saving."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import lru_cache, partial

from django.http import HttpResponse

from calculators.births.person import NAME_LIMIT
from calculators.diagrams.cards.drawing import TALL, WIDE, Medal, Shape, draw_card
from calculators.diagrams.cards.font import lettered
from calculators.engines.cycle import STEMS
from calculators.forms.base import QueryForm
from calculators.forms.fields import TextField
from calculators.pages import cards
from calculators.pages.page import Resource
from calculators.pages.routes import Addresses, converter, every
from calculators.storage.owned import site
from calculators.text import edits
from calculators.text.active import readers
from calculators.text.characters import spelled

KEPT_S = 86400
_STEMS = {spelled(stem): stem for stem in STEMS}
converter("stem", _STEMS)
_SHAPES = {".png": WIDE, "-tall.png": TALL}  # By how an address ends.
converter("shape", _SHAPES)
_drawn = lru_cache(maxsize=8)(draw_card)


class NicknamesForm(QueryForm):
    """They travel in the query, which no log keeps."""

    name1 = TextField(lettered)
    name2 = TextField(lettered)

    @property
    def value(self) -> list[str]:
        """Empty for one that the font cannot letter."""
        names = (self.cleaned_data[field] or "" for field in self.fields)
        return [name if len(name) <= NAME_LIMIT else f"{name[:NAME_LIMIT]}…" for name in names]


def _png(make: Callable[[], cards.Card], shape: Shape, names: list[str]) -> HttpResponse:
    """An edit that the font cannot letter gives way to the shipped words."""
    card = make()
    words = _words(card)
    if not all(words):
        with edits.previewing(edits.Snapshot()):
            words = [edited or ours for edited, ours in zip(words, _words(make()), strict=True)]
    eyebrow, title, line, *captions = words
    medals = tuple(map(Medal, (face for face, _caption in card.medals), captions, names))
    draw, keeping = (draw_card, "no-store") if any(names) else (_drawn, f"public, max-age={KEPT_S}")
    font_face = readers().card_face
    png = draw(shape, eyebrow, medals, title, line, cards.signature(), site().accent, font_face)
    return HttpResponse(png, "image/png", headers={"Cache-Control": keeping})


def _words(card: cards.Card) -> list[str]:
    return [lettered(text) for text in card.words]


def _of_results(key: str, route: str, make: Callable[..., cards.Card], each: Addresses) -> Resource:
    def read(names: list[str], shape: str, **arguments: str) -> HttpResponse:
        return _png(partial(make, **arguments), _SHAPES[shape], names)

    def addresses() -> Iterator[dict[str, str]]:
        return (arguments | {"shape": shape} for arguments in each() for shape in _SHAPES)

    return Resource(
        name=f"{key}-card",
        route=f"cards/{key}/{route}<shape:shape>",
        read=read,
        form=NicknamesForm,
        calculator=key,
        addresses=addresses,
    )


def of_masters(key: str, outcomes: type[StrEnum], make: Callable[..., cards.Card]) -> Resource:
    return _of_results(
        key,
        f"<{key}-outcome:outcome>/<stem:first>/<stem:second>",
        lambda outcome, first, second: make(outcomes(outcome), _STEMS[first], _STEMS[second]),
        every(outcome=converter(f"{key}-outcome", outcomes), first=_STEMS, second=_STEMS),
    )


def of_numbers(key: str, numbers: range, make: Callable[[int, int], cards.Card]) -> Resource:
    allowed = converter(f"{key}-number", map(str, numbers))
    return _of_results(
        key,
        f"<{key}-number:first>/<{key}-number:second>",
        lambda first, second: make(int(first), int(second)),
        every(first=allowed, second=allowed),
    )


def of_score(key: str, scores: range, make: Callable[[int], cards.Card]) -> Resource:
    return _of_results(
        key,
        f"<{key}-score:score>",
        lambda score: make(int(score)),
        every(score=converter(f"{key}-score", map(str, scores))),
    )


OF_THE_SITE = Resource(
    name="site-card",
    route="cards/site<shape:shape>",
    read=lambda shape: _png(cards.site_card, _SHAPES[shape], ["", ""]),
    addresses=every(shape=_SHAPES),
)
