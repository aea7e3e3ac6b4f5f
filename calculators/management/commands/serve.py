import multiprocessing
import os
import socket
import sys
import threading
import time
from argparse import ArgumentParser
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.http.request import validate_host
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from calculators.editing.setup import prepare_database
from calculators.management import worker
from calculators.management.arguments import whole_number
from calculators.storage.last_known import last_known

CONNECTIONS = 4096  # For each worker. Any more wait to be accepted.
HEADERS = HTTP1Settings(header_read_timeout=10_000, max_buffer_size=65_536)  # ms, bytes
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class Command(BaseCommand):
    help = "Set everything up and run the production server."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument(
            "--port",
            type=whole_number(1, 65535),
            default=os.environ.get("PORT") or 8000,
            help="default: the variable PORT, or 8000",
        )
        parser.add_argument("--workers", type=whole_number(1, 256), default=1)

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        address = _free_address(host, port)
        _allow_open_files(2 * CONNECTIONS + 1024)  # An upload takes a file beside its socket.
        try:
            prepare_database()
        except CommandError as error:
            if not last_known():
                raise
            self.stderr.write(f"{error} Starting from the last known texts and settings.")
        connection.close()  # The workers must not inherit it.
        server = Granian(
            "compatsite.asgi:application",
            address=address,
            port=port,
            interface=Interfaces.ASGINL,
            http=HTTPModes.http1,
            http1_settings=HEADERS,
            backlog=CONNECTIONS,
            backpressure=CONNECTIONS,
            workers=workers,
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=5,
            log_level=LogLevels.error,
        )
        loaded, parent = multiprocessing.Pipe(duplex=False)
        failed = threading.Event()

        def watch_workers() -> None:
            """Granian alone would go on replacing workers that are slow to fail."""
            with suppress(EOFError):  # The pipe closes once the server has stopped.
                if loaded.recv():
                    _await_answer(_LOOPBACK.get(address, address), port)
                    self.announce(host, port)
                    while loaded.recv():
                        pass
                failed.set()
                server.signal_handler_interrupt()  # type: ignore[no-untyped-call]

        threading.Thread(target=watch_workers, name="workers", daemon=True).start()
        server.serve(target_loader=partial(worker.load, parent))
        if failed.is_set():
            raise CommandError("A worker could not start. Its error is above.")

    def announce(self, host: str, port: int) -> None:
        name = f"[{host}]" if ":" in host else host
        self.stdout.write(f"Serving on http://{name}:{port}/ (Ctrl+C stops it)")
        if not validate_host(name, settings.ALLOWED_HOSTS):
            self.stdout.write(f"Answering to {', '.join(settings.ALLOWED_HOSTS)}.")
            self.stdout.write("Add the names or addresses that visitors use to COMPATSITE_HOSTS.")
        self.stdout.flush()


def _await_answer(address: str, port: int) -> None:
    while True:
        with suppress(OSError), closing(HTTPConnection(address, port, timeout=5)) as site:
            site.request("GET", "/healthz", headers={"Host": "localhost"})
            site.getresponse().read()
            return
        time.sleep(0.02)


def _allow_open_files(wanted: int) -> None:
    """The usual limit is 1,024. Idle connections would use it up, and leave none for templates."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < allowed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


def _free_address(host: str, port: int) -> str:
    """Granian would share a port with another Granian in silence, so try it first."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise CommandError(
            f"Cannot listen on {host}:{port}: {cause}. Choose another --port or --host."
        ) from None
