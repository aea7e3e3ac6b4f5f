"""Keeping this process's snapshot as fresh as the database."""

import logging
import threading
import time

from django.db import Error, ProgrammingError, connection

from calculators.editing import moves
from calculators.editing.setup import migrate
from calculators.storage import seal_keys, store
from calculators.storage.last_known import last_known, remember
from calculators.text import edits

POLL_S = 1
logger = logging.getLogger(__name__)


class Poller:
    def __init__(self) -> None:
        self.stamp: list[object] | None = None
        self.reachable = True

    def poll(self) -> None:
        try:
            self._refresh()
        except Error as error:
            if self.reachable:
                logger.warning(
                    "The database is unavailable (%s); serving the last known texts.",
                    type(error).__name__,
                )
            self.reachable = False
            connection.close()
        else:
            if not self.reachable:
                logger.info("The database is available again.")
            self.reachable = True

    def _refresh(self) -> None:
        try:
            stamp = store.stamp()
        except ProgrammingError:  # An upgraded server that started while PostgreSQL was away.
            migrate()
            stamp = store.stamp()
        if stamp == self.stamp:
            return
        moves.in_database()
        edits.publish(snapshot := store.load())
        seal_keys.refresh()
        self.stamp = stamp
        try:
            remember(snapshot)
        except OSError as error:
            logger.warning("The last known texts cannot be kept on disk (%s).", error.strerror)


def start_from_last_known() -> None:
    if known := last_known():
        edits.publish(moves.in_snapshot(known.snapshot()))
        seal_keys.hold(known.seal_keys)


def watch() -> None:
    """Load the owner's changes, and keep them fresh from a thread for the life of the process."""
    poller, loaded = Poller(), threading.Event()
    start_from_last_known()

    def keep_polling() -> None:
        while True:
            poller.poll()
            if connection.vendor == "sqlite":
                connection.close()  # Or it would go on reading a file that has been replaced.
            loaded.set()
            time.sleep(POLL_S)

    threading.Thread(target=keep_polling, name="edits", daemon=True).start()
    loaded.wait(POLL_S)
