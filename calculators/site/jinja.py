"""What the public templates can call: words, formats and addresses, but no calculation."""

from collections.abc import MutableMapping
from functools import cache
from typing import Any

from django.templatetags.static import static
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from calculators.diagrams.emblems import EMBLEMS, Shape
from calculators.forms.problems import problem_at
from calculators.pages.links import glossary, url
from calculators.site.fragments import fixed, fixed_all, fixed_each
from calculators.site.frame import Frame
from calculators.site.menu import menu, needs
from calculators.site.offers import language_offer
from calculators.site.registry import PAGES
from calculators.site.sharing import Sharing
from calculators.storage.owned import site
from calculators.text import formats
from calculators.text.links import leads_to
from calculators.text.lookup import say
from calculators.text.terms import terms


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a ChainMap, which every import and include would walk."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    options |= {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    jinja = _Environment(**options)
    jinja.globals.update(
        say=say,
        site=site,
        terms=terms,
        formats=formats,
        problem_at=problem_at,
        url=url,
        glossary=glossary,
        is_hidden=lambda href: leads_to(site().hidden, href),
        fixed=fixed,
        zip=zip,
        fixed_all=fixed_all,
        fixed_each=fixed_each,
        asset=cache(static),
        language_offer=language_offer,
        PAGES=PAGES,
        needs=needs,
        menu=menu,
        Sharing=Sharing,
        EMBLEMS={stem: _svg(shapes) for stem, shapes in EMBLEMS.items()},
        frame=Frame(),  # Every page brings its own; an error has none.
    )
    jinja.filters["named"] = lambda symbols: terms().named(symbols)
    jinja.filters["brief"] = lambda symbols: terms().brief(symbols)
    return jinja


def _svg(shapes: tuple[Shape, ...]) -> Markup:
    return Markup("".join(f'<path class="{shape.ink}" d="{shape.path}"/>' for shape in shapes))
