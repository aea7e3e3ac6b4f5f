"""Getting the database ready."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.contrib.auth.models import Group, Permission
from django.core.management import CommandError, call_command
from django.db import Error, connection
from filelock import FileLock

from calculators.copy.shipped import ENGLISH, shipped
from calculators.models import Text

EDITORS = "Editors"
_ADVISORY_LOCK = 0x636F6D70  # Any number that no other user of the database picks.


def prepare_database() -> None:
    """Migrate, one process at a time."""
    try:
        with _sole_migrator():
            call_command("migrate", verbosity=0, interactive=False)
    except Error as error:
        cause = str(error).splitlines()[0]
        raise CommandError(f"The database cannot be used: {cause}") from None


@contextmanager
def _sole_migrator() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with FileLock(settings.COMPATSITE_HOME / "migrate.lock"):
            with connection.cursor() as cursor:
                cursor.execute("PRAGMA journal_mode=WAL")  # So that a writer never blocks readers.
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])


def list_texts_and_editors(**kwargs: Any) -> None:
    """After each migration: a row for every shipped text, and the group that may change them."""
    if Text._meta.db_table not in connection.introspection.table_names():
        return
    listed = set(Text.objects.values_list("pk", flat=True))
    Text.objects.bulk_create(
        Text(pk=f"{language}.{key}", language=language, key=key)
        for language, _ in settings.LANGUAGES
        for key in shipped(ENGLISH)
        if f"{language}.{key}" not in listed
    )
    group, _ = Group.objects.get_or_create(name=EDITORS)
    if not group.permissions.exists():
        group.permissions.set(
            Permission.objects.filter(
                content_type__app_label="calculators", codename__in=["view_text", "change_text"]
            )
        )
