import json
from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from calculators.models import Text

pytestmark = pytest.mark.django_db
LABEL = "ko.saju.tier.warm.label"


@pytest.fixture(autouse=True)
def _already_prepared(monkeypatch):
    for command in ("addeditor", "backup", "restore"):
        monkeypatch.setattr(
            f"calculators.management.commands.{command}.prepare_database", lambda: None
        )


def test_a_backup_brings_edits_and_history_to_a_new_database(tmp_path):
    Text.objects.get(pk=LABEL).reword("포근한 사이", "hana")
    call_command("backup", tmp_path / "edits")
    Text.objects.update(wording="", replaces="", editor="")
    Text.history.all().delete()
    for _ in range(2):
        call_command("restore", tmp_path / "edits")
    text = Text.objects.get(pk=LABEL)
    assert (text.wording, text.outdated) == ("포근한 사이", False)
    assert [(old.editor, old.wording) for old in text.history.all()] == [("hana", "포근한 사이")]


def test_restoring_undoes_a_later_edit_but_keeps_it_in_the_history(tmp_path):
    call_command("backup", tmp_path / "edits")
    Text.objects.get(pk=LABEL).reword("나중", "hana")
    call_command("restore", tmp_path / "edits")
    text = Text.objects.get(pk=LABEL)
    assert (text.wording, text.history.get().wording) == ("", "나중")


def test_a_damaged_backup_changes_nothing(tmp_path):
    file = tmp_path / "edits"
    call_command("backup", file)
    records = json.loads(file.read_bytes())
    records[-1]["fields"]["wording"] = None
    file.write_text(json.dumps(records))
    Text.objects.get(pk=LABEL).reword("나중", "hana")
    with pytest.raises(CommandError, match=r"damaged.*wording"):
        call_command("restore", file)
    assert Text.objects.get(pk=LABEL).wording == "나중"


@pytest.mark.parametrize(
    "content", [b"", b"[]", b"{}", b"\xff", b'[{"model": "auth.group", "fields": {"name": "x"}}]']
)
def test_a_file_that_is_no_backup_is_refused(tmp_path, content):
    (tmp_path / "other").write_bytes(content)
    with pytest.raises(CommandError, match="Nothing was changed"):
        call_command("restore", tmp_path / "other")


def test_there_is_no_account_until_one_is_made(monkeypatch):
    assert not User.objects.exists()
    monkeypatch.setattr("sys.stdin", StringIO("plum-blossom-88\n"))
    call_command("addeditor", "hana")
    hana = User.objects.get()
    assert hana.check_password("plum-blossom-88")
    assert (hana.is_staff, hana.is_superuser, hana.groups.get().name) == (True, False, "Editors")


@pytest.mark.parametrize(("password", "cause"), [("", "empty"), ("password", "too common")])
def test_a_weak_password_is_refused(monkeypatch, password, cause):
    monkeypatch.setattr("sys.stdin", StringIO(password))
    with pytest.raises(CommandError, match=cause):
        call_command("addeditor", "hana")


def test_no_migration_is_pending():
    out = StringIO()
    call_command("makemigrations", "--dry-run", stdout=out)
    assert "No changes detected" in out.getvalue()
