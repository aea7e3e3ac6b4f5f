"""The language of the page that is being drawn."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.utils import translation

from calculators.languages import ENGLISH, LANGUAGES, Language
from calculators.text.live import Live

_SPOKEN = Live("")


def active_language() -> str:
    return _SPOKEN.get() or translation.get_language() or ENGLISH


def readers() -> Language:
    """How the active language writes, and what its readers expect."""
    return LANGUAGES[active_language()]


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use it in place of `translation.override`. Django is slow to say which language is active,
    and a page asks hundreds of times."""
    already = language == translation.get_language()
    with nullcontext() if already else translation.override(language), _SPOKEN.replaced(language):
        yield
