from hashlib import sha256
from uuid import uuid4

from django.db import models
from simple_history.models import HistoricalRecords

from calculators.copy.shipped import shipped


class Text(models.Model):
    """One editorial text in one language. It holds an editor's wording, never the shipped one."""

    id = models.CharField(primary_key=True, max_length=120)  # "language.key", in any database
    language = models.CharField(max_length=12)
    key = models.CharField(max_length=100)
    wording = models.TextField(blank=True)  # Empty while the shipped text is in use.
    replaces = models.TextField(blank=True)  # The shipped text at the time of the edit.
    editor = models.CharField(max_length=150, blank=True)  # A name outlives its account.

    # UUIDs let a backup's history be restored beside a database's own.
    history = HistoricalRecords(history_id_field=models.UUIDField(default=uuid4))

    class Meta:
        ordering = ["key", "language"]

    def __str__(self) -> str:
        return f"{self.key} ({self.language})"

    @property
    def shipped(self) -> str:
        return shipped(self.language)[self.key]

    @property
    def current(self) -> str:
        return self.wording or self.shipped

    @property
    def outdated(self) -> bool:
        """Whether the shipped text has changed since this edit was made."""
        return bool(self.wording) and self.replaces != self.shipped

    @property
    def version(self) -> str:
        return sha256(self.wording.encode()).hexdigest()

    def reword(self, wording: str, editor: str) -> None:
        edited = wording != self.shipped
        self.wording, self.replaces = (wording, self.shipped) if edited else ("", "")
        self.editor = editor
        self.save()
