from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core import serializers
from django.core.management import BaseCommand, CommandError
from django.core.serializers.base import DeserializationError
from django.db import DataError, IntegrityError, transaction

from calculators.editing.setup import prepare_database
from calculators.models import Text


class Command(BaseCommand):
    help = "Put every text back as it is in a file from `backup`. Later edits stay in the history."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        prepare_database()
        try:
            records = list(serializers.deserialize("json", file.read_bytes()))
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except (DeserializationError, UnicodeDecodeError):
            records = []
        if not records or {type(record.object) for record in records} - {Text, Text.history.model}:
            raise CommandError(f"{file} is not a file from `backup`. Nothing was changed.")
        try:
            with transaction.atomic():
                for record in records:
                    record.save()
        except (DataError, IntegrityError) as error:
            cause = str(error).splitlines()[0]
            raise CommandError(f"{file} is damaged ({cause}). Nothing was changed.") from None
        self.stdout.write(f"Edited texts now in use: {Text.objects.exclude(wording='').count()}")
