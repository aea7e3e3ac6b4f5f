"""Editors' wording, held in memory so that no visitor ever waits for the database."""

import logging
import threading
import time

from django.db import Error, connection

from calculators.copy.shipped import ENGLISH, placeholders, shipped
from calculators.language.placeholders import PLACEHOLDER
from calculators.models import Text

POLL_S = 1
logger = logging.getLogger(__name__)

_wordings: dict[tuple[str, str], str] = {}
_reachable = True


def wording(language: str, key: str) -> str:
    return _wordings.get((language, key)) or shipped(language)[key]


def database_reachable() -> bool:
    return _reachable


def fits(key: str, text: str) -> bool:
    """An upgrade may have withdrawn a placeholder that an old edit uses."""
    return key in shipped(ENGLISH) and set(PLACEHOLDER.findall(text)) <= set(placeholders(key))


def refresh() -> None:
    global _wordings, _reachable
    try:
        rows = Text.objects.exclude(wording="").values_list("language", "key", "wording")
        _wordings = {(language, key): text for language, key, text in rows if fits(key, text)}
    except Error as error:
        if _reachable:
            logger.warning(
                "The database is unavailable (%s); serving the last known texts.",
                type(error).__name__,
            )
        _reachable = False
        connection.close()
    else:
        if not _reachable:
            logger.info("The database is available again.")
        _reachable = True


def watch() -> None:
    """Load the edits, and keep them fresh from a thread for the life of the process."""
    loaded = threading.Event()

    def poll() -> None:
        while True:
            refresh()
            loaded.set()
            time.sleep(POLL_S)

    threading.Thread(target=poll, name="edits", daemon=True).start()
    loaded.wait(POLL_S)
