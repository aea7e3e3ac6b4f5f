"""The owner's changes as this machine last served them, for when the database is away or lost."""

import json
import logging
from hashlib import sha256
from mmap import ACCESS_READ, mmap
from pathlib import Path

import msgspec
from django.conf import settings
from django.db import connection

from calculators.models import Document, Text
from calculators.storage import seal_keys, store
from calculators.storage.documents import check_shape, with_changes
from calculators.storage.files import write_whole
from calculators.storage.renamed import id_today
from calculators.text.edits import Snapshot

logger = logging.getLogger(__name__)


class Known(msgspec.Struct):
    database: list[str]
    wordings: dict[str, str]  # With those that an upgrade has retired.
    documents: dict[str, dict[str, str]]
    images: dict[str, bytes]
    detours: dict[str, str] = {}
    seal_keys: list[str] = []

    def snapshot(self) -> Snapshot:
        return Snapshot(store.fitting(self.wordings), self.documents, self.images, self.detours)


class _Unread(msgspec.Struct):
    pass


class _Names(msgspec.Struct):
    """Of the same file, without the words of its pages."""

    wordings: dict[str, str]
    documents: dict[str, _Unread]


def parse(content: bytes | mmap) -> Known:
    """Raises ValueError unless pages can be drawn from it."""
    try:
        known = msgspec.json.decode(content, type=Known)
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from None
    for name, changes in known.documents.items():
        check_shape(name, with_changes(name, changes))
    if not all(map(seal_keys.SPELLING.fullmatch, known.seal_keys)):
        raise ValueError("a key of sealed links is not as it was written")
    known.wordings = {id_today(name): wording for name, wording in known.wordings.items()}
    return known


def last_known() -> Known | None:
    """None unless this machine has served from this very database."""
    try:
        with _mapped() as content:
            known = parse(content)
    except (OSError, ValueError):
        return None
    return known if known.database == _database() else None


def remember(snapshot: Snapshot) -> None:
    _set_aside_if_lost()
    changed = {name: dict(changes) for name, changes in snapshot.documents.items()}
    images, detours = dict(snapshot.images), dict(snapshot.detours)
    known = Known(_database(), store.wordings(), changed, images, detours, [*seal_keys.held()])
    # Piece by piece. msgspec would leave a second copy of every text in memory, as UTF-8.
    pieces = json.JSONEncoder(ensure_ascii=False).iterencode(msgspec.to_builtins(known))
    write_whole(_file(), map(str.encode, pieces))


def set_aside() -> list[Path]:
    """The files of edits that a database once lost."""
    return sorted(_file().parent.glob("last-known-*.json"))


def _set_aside_if_lost() -> None:
    """No row is ever deleted. So a database that lacks one was emptied, or is another."""
    try:
        with _mapped() as mapped:
            names = msgspec.json.decode(mapped, type=_Names)
    except (FileNotFoundError, msgspec.DecodeError, ValueError):
        return
    rows = {pk for model in (Text, Document) for pk in model.objects.values_list("pk", flat=True)}
    if {*map(id_today, names.wordings), *names.documents} <= rows:
        return
    content = _file().read_bytes()
    # Named after its content, so that every worker picks the same name, and no earlier file's.
    copy = _file().with_stem(f"last-known-{sha256(content).hexdigest()[:8]}")
    write_whole(copy, [content])
    logger.warning(
        "The database lacks edits that this machine has served. They are kept: "
        "`compatsite restore %s` brings them back.",
        copy,
    )


def _mapped() -> mmap:
    """The megabytes that a read takes would stay with the worker. An empty file: ValueError."""
    with _file().open("rb") as file:
        return mmap(file.fileno(), 0, access=ACCESS_READ)


def _file() -> Path:
    return Path(settings.COMPATSITE_HOME, "last-known.json")


def _database() -> list[str]:
    return [str(connection.settings_dict[part]) for part in ("HOST", "PORT", "NAME")]
