from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core import serializers
from django.core.management import BaseCommand, CommandError

from calculators.editing.setup import prepare_database
from calculators.models import Text


class Command(BaseCommand):
    help = "Write all edits and their history to a JSON file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        prepare_database()
        texts = list(Text.objects.all())  # Unedited ones too, so that restoring undoes later edits.
        try:
            file.write_text(serializers.serialize("json", [*texts, *Text.history.all()]), "utf-8")
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Edited texts written to {file}: {sum(bool(t.wording) for t in texts)}")
