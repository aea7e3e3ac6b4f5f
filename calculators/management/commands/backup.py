from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from calculators.editing import backup_file, inventory
from calculators.editing.setup import has_database, prepare_database, usable_database
from calculators.models import Document, Text
from calculators.storage.files import write_whole


class Command(BaseCommand):
    help = "Write all edits, settings, pages, questions and images, with their history, as JSON."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        advice = f"Check DATABASE_URL and COMPATSITE_HOME ({settings.COMPATSITE_HOME})."
        with usable_database():
            if not has_database():
                raise CommandError(f"The site has no database here to back up. {advice}")
            prepare_database()
            if not (Text.history.exists() or Document.history.exists()) and _holds_work(file):
                raise CommandError(
                    f"{file} holds edits and this database has none, so it was left. {advice}"
                )
            backup = backup_file.everything()
        try:
            write_whole(file, [backup_file.dump(backup)])
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        edited = sum(bool(text.wording) for text in backup.of(Text))
        self.stdout.write(f"Edited texts written to {file}: {edited}")
        self.stdout.write(inventory.besides_texts(backup))


def _holds_work(file: Path) -> bool:
    with suppress(OSError, backup_file.DamagedError):
        return file.is_file() and backup_file.read(file.read_bytes()).holds_work
    return False
