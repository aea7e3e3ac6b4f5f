import os

import pytest
from django.core.management import call_command

from calculators.editing.poller import Poller
from calculators.features.share.tokens import seal, unseal
from calculators.models import SealKey
from calculators.storage import seal_keys
from calculators.storage.last_known import last_known
from tests.features.share.support import KEY

LATER = f"20240101000000-{'c3' * 32}"


@pytest.fixture(autouse=True)
def _own_home(db, settings, tmp_path, monkeypatch):
    settings.COMPATSITE_HOME = tmp_path
    monkeypatch.setattr("calculators.editing.setup.migrate", lambda: None)


def start_afresh(key):
    """Another machine, whose database has made this key."""
    SealKey.objects.all().delete()
    SealKey.objects.create(pk=key)
    seal_keys.hold([])
    (poller := Poller()).poll()
    return poller


@pytest.mark.parametrize("name", ["backup.json", "last-known.json"])
def test_links_of_both_databases_outlive_a_restore(tmp_path, name):
    start_afresh(KEY)
    ours = seal("bazi", {})
    call_command("backup", tmp_path / "backup.json")
    (kept := tmp_path / "kept").write_bytes((tmp_path / name).read_bytes())
    poller = start_afresh(LATER)
    theirs = seal("saju", {})
    assert unseal(ours) is None
    call_command("restore", kept)
    poller.poll()
    assert (unseal(ours).kind, unseal(theirs).kind) == ("bazi", "saju")
    newest = seal("bazi", {})
    seal_keys.hold([KEY])  # All that the backup has.
    assert unseal(newest)


def test_the_key_is_kept_for_a_restart_and_put_back_in_an_emptied_database():
    poller = start_afresh(KEY)
    assert last_known().seal_keys == [KEY]
    SealKey.objects.all().delete()
    poller.poll()
    assert SealKey.objects.get().pk == KEY


@pytest.mark.skipif(os.name != "posix", reason="Windows has no modes")
def test_a_backup_is_not_for_everyone_to_read(tmp_path):
    (old := tmp_path / "old.json").touch()
    old.chmod(0o644)
    for file, mode in ((old, 0o640), (tmp_path / "new.json", 0o600)):
        call_command("backup", file)
        assert file.stat().st_mode & 0o777 == mode
