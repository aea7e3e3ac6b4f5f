import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.http.request import validate_host
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from calculators.editing.setup import prepare_database
from calculators.management.arguments import whole_number

# Pages are bound by the processor, so more threads would only take turns. Four leave room for
# editors who are waiting on the database.
THREADS = 4


class Command(BaseCommand):
    help = "Set everything up and run the production server."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=whole_number(1, 65535), default=8000)
        parser.add_argument("--workers", type=whole_number(1, 256), default=1)

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        address = _free_address(host, port)
        prepare_database()
        connection.close()  # The workers must not inherit it.
        name = f"[{host}]" if ":" in host else host
        self.stdout.write(f"Serving on http://{name}:{port}/ (Ctrl+C stops it)")
        if not validate_host(name, settings.ALLOWED_HOSTS):
            self.stdout.write(f"Answering to {', '.join(settings.ALLOWED_HOSTS)}.")
            self.stdout.write("Add the names or addresses that visitors use to COMPATSITE_HOSTS.")
        self.stdout.flush()
        Granian(
            "compatsite.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            workers=workers,
            blocking_threads=THREADS,
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=5,
            log_level=LogLevels.error,
        ).serve()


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
