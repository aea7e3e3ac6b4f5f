"""What the public templates can call."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils import translation
from jinja2 import Environment, StrictUndefined

from calculators.copy.lookup import say
from calculators.copy.shipped import shipped
from calculators.diagrams.rings import Ring
from calculators.engines import cycle
from calculators.engines.calendars import FIRST_DAY, LAST_DAY
from calculators.engines.clocks import Clock
from calculators.engines.conventions import WEIGHTS
from calculators.engines.names import RING
from calculators.engines.ten_gods import ten_god
from calculators.language import formats
from calculators.language.labels import _
from calculators.language.terms import terms
from calculators.readings.links import link, url
from calculators.readings.relations import relation_words
from calculators.registry import CALCULATORS


def environment(**options: Any) -> Environment:
    options |= {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    jinja = Environment(**options)
    jinja.globals.update(
        _=_,
        pgettext=translation.pgettext,
        say=say,
        shipped=shipped,
        terms=terms,
        url=url,
        asset=asset,
        link=link,
        formats=formats,
        cycle=cycle,
        ten_god=ten_god,
        relation_words=relation_words,
        Ring=Ring,
        FIRST_DAY=FIRST_DAY,
        LAST_DAY=LAST_DAY,
        WEIGHTS=WEIGHTS,
        NAME_RING=RING,
        CLOCKS=list(Clock),
        CALCULATORS=CALCULATORS,
        LANGUAGES=dict(settings.LANGUAGES),
    )
    jinja.filters["named"] = lambda symbols: terms().named(symbols)
    return jinja


@cache
def asset(name: str) -> str:
    """A static file's address, which changes with its content so that browsers may keep it."""
    digest = sha256(Path(str(finders.find(name))).read_bytes()).hexdigest()
    return f"{static(name)}?v={digest[:8]}"
