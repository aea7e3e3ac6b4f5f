"""`backup`, `restore`, and the last known texts on disk."""

import errno
import json
import logging
import os
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection

from calculators.editing.images import digest
from calculators.editing.poller import Poller
from calculators.editing.setup import usable_database
from calculators.models import Document, SealKey, Text, Upload
from calculators.storage import store
from calculators.storage.last_known import last_known, remember
from calculators.text import edits
from tests.editing.desk import KEY, TRINE, document, seen, visit
from tests.editing.test_settings import picture
from tests.server import manage
from tests.support import PREFIXES, SAJU, couple, words

EN = f"en.{KEY}"


@pytest.fixture(autouse=True)
def _already_prepared(monkeypatch):
    monkeypatch.setattr("calculators.editing.setup.migrate", lambda: None)


@pytest.fixture
def file(db, tmp_path):
    """The backup of a site with one of everything."""
    SealKey.objects.all().delete()  # The migration's, unless a test has emptied the tables.
    SealKey.objects.create(pk=f"20200101000000-{'5a' * 32}")
    Text.blank("en", KEY).reword("Mine {a_animal}.", "hana")
    Text.blank("en", "terms.animal.chen.label").reword("Wyrm", "hana")
    png = picture(64, 64).read()
    logo = Upload.objects.create(pk=digest(png), content=png)
    settings = Document(pk="settings")
    settings.revise(settings.current | {"name-en": "Red Thread", "logo": logo.pk}, "hana")
    about = {"address": "about", "title-en": "About", "text-en": "Us.", "order": "20"}
    Document(pk="pages.about").revise(about | {"status": "published"}, "hana")
    call_command("backup", tmp_path / "edits.json")
    return tmp_path / "edits.json"


def everything():
    models = Text, Document, Upload, Text.history.model, Document.history.model
    return [list(model.objects.order_by("pk").values()) for model in models]


def wipe():
    for model in (Text, Document, Upload, Text.history.model, Document.history.model):
        model.objects.all().delete()


def rewrite(file, model, pk=None, **fields):
    """As format 2, which has no digest to give the change away."""
    records = json.loads(file.read_bytes())["rows"]
    mine = (r for r in records if r["model"] == f"calculators.{model}" and pk in (None, r["pk"]))
    record = next(mine)
    record["fields"] = record["fields"] | fields if fields else {}
    file.write_text(json.dumps(records))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_brings_everything_to_a_new_database(file, hana, encoding):
    file.write_text(file.read_text("utf-8"), encoding)
    wipe()
    for _ in range(2):
        call_command("restore", file)
    assert "Mine Wyrm." in words(seen(f"{SAJU}?{couple()}"))
    page = seen("/about/")
    assert page.title.text == "About · Red Thread"
    assert visit(page.select_one(".brand img")["src"]).status_code == 200
    tab = hana.open(TRINE)
    assert (tab.texts(".revision strong"), tab.notices) == (["Restored from a backup", "hana"], "")
    assert len(tab.texts(".behind")) == len(PREFIXES) - 1


def test_restoring_undoes_later_edits_and_says_so_in_their_history(file, hana):
    hana.save(f"ko.{KEY}", "나중")
    hana.add("pages", address="later", title_en="Later", text_en="On.")
    call_command("restore", file, stdout=(said := StringIO()))
    assert f"history: ko.{KEY}\n" in said.getvalue()
    assert "under Pages: Later\n" in said.getvalue()
    history = Text.history.filter(language="ko").values_list("wording", "history_change_reason")
    assert list(history) == [("", "Restored from a backup"), ("나중", None)]
    assert (Text.history.filter(id=EN).count(), visit("/later/").status_code) == (1, 404)
    listed = hana.open("/admin/calculators/pages/")
    assert listed.texts(".entries a") == ["Privacy", "About", "Later"]
    hana.open(listed.page.select(".entries a")[2]["href"]).press("Publish")
    assert words(seen("/later/").article) == "Later On."


def test_a_later_page_gives_its_address_back_to_the_restored_one(file, hana):
    hana.open(document("pages.about")).press("Publish the changes", address="us")
    hana.add("pages", address="about", title_en="Later", text_en="On.")
    call_command("restore", file)
    assert seen("/about/").h1.text == "About"
    assert "Later" in hana.open("/admin/calculators/pages/").texts(".entries a")


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_both_commands_count_all_that_they_moved(file, command):
    call_command(command, file, stdout=(said := StringIO()))
    counts = [line.rpartition(": ")[2] for line in said.getvalue().splitlines()]
    assert counts[:6] == ["2", "1", "0", "changed", "1", "4"]


def test_a_backup_with_any_row_cut_out_or_any_key_added_is_refused(file):
    whole = json.loads(file.read_bytes())
    rows = whole["rows"]
    assert (whole["format"], len(rows)) == (3, 10)
    for change in [{"more": 1}, *({"rows": rows[:at] + rows[at + 1 :]} for at in range(9))]:
        file.write_text(json.dumps(whole | change))
        with pytest.raises(CommandError, match="not as it was written"):
            call_command("restore", file)
    file.write_text(json.dumps(whole | {"format": 4}))
    with pytest.raises(CommandError, match="later release"):
        call_command("restore", file)


@pytest.mark.parametrize("name", [EN, "settings", "pages.about"])
def test_the_history_gives_away_a_row_cut_out_of_an_earlier_format(file, name):
    rows = json.loads(file.read_bytes())["rows"]
    file.write_text(json.dumps([row for row in rows if row["pk"] != name]))
    with pytest.raises(CommandError, match=f"{name} is missing"):
        call_command("restore", file)


def test_the_backup_of_an_untouched_site_restores_it(hana, tmp_path):
    call_command("backup", tmp_path / "new")
    hana.save(EN, "Mine.")
    call_command("restore", tmp_path / "new")
    assert Text.objects.get().wording == ""


@pytest.mark.parametrize(
    ("model", "pk", "fields", "cause"),
    [
        ("text", EN, {}, "it lacks language"),
        ("text", EN, {"wording": None}, "it lacks wording"),
        ("text", EN, {"wording": ["x"]}, "not a text"),
        ("historicaltext", None, {"editor": {}}, "not a text"),
        ("text", EN, {"language": "fr"}, "no language 'fr'"),
        ("text", EN, {"language": "ko"}, "is not the name of"),
        ("text", EN, {"wording": "{a_animal"}, "placeholder is broken"),
        ("text", EN, {"wording": "{tally}"}, "not a placeholder"),
        ("text", EN, {"wording": "a\0b"}, "cannot be stored"),
        ("text", EN, {"editor": "x" * 151}, "at most 150"),
        ("historicaltext", None, {"history_date": "soon"}, "invalid format"),
        ("historicaltext", None, {"language": "fr"}, "no language"),
        ("document", "settings", {"changes": {"accent": "#ffffff"}}, "too pale"),
        ("document", "settings", {"changes": {"logo": "0"}}, "image is missing"),
        ("document", "settings", {"changes": {"name-en": 1}}, "are not texts"),
        ("document", "settings", {"changes": ["a"]}, "are not texts"),
        ("document", "settings", {"changes": {"name-en": "\ud800"}}, "cannot be stored"),
        ("historicaldocument", None, {"id": "other"}, "is no page"),
        ("historicaldocument", None, {"changes": {"order": "x"}}, "not a number"),
        ("upload", None, {"content": "PHN2Zy8+"}, "not as it was written"),
    ],
)
def test_a_damaged_backup_changes_nothing(file, model, pk, fields, cause):
    rewrite(file, model, pk, **fields)
    Text.objects.get(pk=EN).reword("Later.", "hana")
    before = everything()
    with pytest.raises(CommandError, match=f"is damaged.*{cause}.*Nothing was changed"):
        call_command("restore", file)
    assert everything() == before


@pytest.mark.parametrize(
    ("fields", "shown"),
    [
        ({"wording": "Old {gone}.", "replaces": "Once {gone}."}, "old friends"),
        ({"wording": "[Old link](/{a_animal})"}, "Old link"),
    ],
)
def test_an_edit_that_was_good_when_it_was_made_is_restored(file, fields, shown):
    rewrite(file, "text", EN, **fields)
    call_command("restore", file)
    assert Text.objects.get(pk=EN).wording == fields["wording"]
    assert shown in words(seen(f"{SAJU}?{couple()}"))


@pytest.mark.parametrize(
    "content",
    [b"", b"[]", b"{}", b"1", b"[1]", b"\xff", b'[{"model": "auth.group", "fields": {}}]'],
)
def test_a_file_that_is_no_backup_is_refused(tmp_path, content):
    (tmp_path / "other").write_bytes(content)
    with pytest.raises(CommandError, match=r"not a file from `backup`\. Nothing was changed"):
        call_command("restore", tmp_path / "other")


def test_a_full_disk_leaves_the_last_good_backup(file, hana, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    good = file.read_bytes()
    hana.save(EN, "Later.")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(CommandError, match="No space left"):
        call_command("backup", file)
    assert (file.read_bytes(), list(file.parent.iterdir())) == (good, [file])


@pytest.mark.skipif(os.name != "posix", reason="Windows has no modes, and links need a privilege")
def test_a_backup_keeps_its_files_link_and_permissions(file, hana):
    file.chmod(0o640)
    (link := file.with_name("latest")).symlink_to(file)
    hana.save(EN, "Later.")
    call_command("backup", link)
    assert (b"Later." in file.read_bytes(), file.stat().st_mode & 0o777) == (True, 0o640)


def test_a_mistyped_home_makes_no_database_and_no_backup(tmp_path):
    (tmp_path / "edits.json").write_text("good")
    done = manage(tmp_path / "mistyped", "backup", str(tmp_path / "edits.json"))
    assert (done.returncode, "no database here" in done.stderr) == (1, True)
    assert ((tmp_path / "edits.json").read_text(), list(tmp_path.rglob("*.sqlite3"))) == (
        "good",
        [],
    )


def test_an_empty_database_is_not_written_over_a_backup_of_edits(file):
    good = file.read_bytes()
    wipe()
    with pytest.raises(CommandError, match="holds edits and this database has none"):
        call_command("backup", file)
    assert file.read_bytes() == good


def test_the_last_known_texts_are_kept_for_their_own_database_only(file, monkeypatch):
    Poller().poll()
    live, kept = edits.current(), last_known().snapshot()
    assert (kept.wordings, kept.documents, kept.images) == (
        live.wordings,
        live.documents,
        live.images,
    )
    assert (len(kept.wordings), len(kept.documents), len(kept.images)) == (2, 2, 1)
    monkeypatch.setitem(connection.settings_dict, "NAME", "another")
    assert last_known() is None


def test_keeping_the_last_known_texts_leaves_them_no_larger_in_memory(db, home):
    words = "궁합 八字 tuổi " * 1000
    size = sys.getsizeof(words)
    remember(edits.Snapshot(documents={"settings": {"tagline-ko": words}}))
    assert sys.getsizeof(words) == size
    assert last_known().documents["settings"]["tagline-ko"] == words


def test_an_emptied_database_leaves_the_last_known_edits_to_restore(file, home, hana, caplog):
    Poller().poll()
    hana.save(EN, "Later {a_animal}.")
    Poller().poll()
    assert not list(home.glob("last-known-*"))
    wipe()
    for _ in range(2):
        Poller().poll()
    (kept,) = home.glob("last-known-*")
    assert str(kept) in caplog.text
    assert hana.open("/admin/").texts("#lost code") == [f"compatsite restore {kept}"]
    call_command("restore", kept)
    assert "Later Wyrm." in words(seen(f"{SAJU}?{couple()}"))
    assert visit(seen("/about/").select_one(".brand img")["src"]).status_code == 200
    assert hana.open("/admin/").texts("#lost") == []


@pytest.mark.parametrize(
    "change",
    [
        *({part: wrong} for part in ("wordings", "documents", "images") for wrong in ([], None)),
        {"wordings": {EN: ["x"]}},
        {"documents": {"settings": "x"}},
        {"documents": {"settings": {"accent": ""}}},
        {"documents": {"pages.x": {"status": "published", "order": "1"}}},
        {"documents": {"pages.privacy": {"order": "first"}}},
        {"documents": {"questions.x": {"status": "published", "order": "1", "title-en": "?"}}},
    ],
    ids=str,
)
def test_last_known_texts_of_the_wrong_shape_are_passed_over(db, home, change):
    Poller().poll()
    file = home / "last-known.json"
    file.write_text(json.dumps(json.loads(file.read_bytes()) | change))
    assert last_known() is None
    with pytest.raises(CommandError, match="is damaged"):
        call_command("restore", file)
    Poller().poll()
    assert last_known()


def test_restore_replaces_a_corrupt_database_and_keeps_it(file, tmp_path):
    (tmp_path / "db.sqlite3").write_bytes(garbage := b"No database. " * 1000)
    done = manage(tmp_path, "restore", str(file))
    assert "now in use: 2" in done.stdout, done.stderr
    assert [each.read_bytes() for each in tmp_path.glob("corrupt-*.sqlite3")] == [garbage]


def test_the_poller_publishes_only_changes_and_rides_out_an_outage(hana, monkeypatch, caplog):
    def away():
        raise OperationalError

    poller = Poller()
    hana.save(EN, "Mine.")
    poller.poll()
    version = edits.version()
    caplog.set_level(logging.INFO)
    with monkeypatch.context() as outage:
        outage.setattr(store, "stamp", away)
        outage.setattr(connection, "close", lambda: None)
        poller.poll()
        poller.poll()
    poller.poll()
    poller.poll()
    assert (edits.version(), edits.current().wordings[EN]) == (version, "Mine.")
    assert [record.levelname for record in caplog.records] == ["WARNING", "INFO"]
    hana.set({"name-en": "Ours"})
    poller.poll()
    assert edits.version() != version


def test_no_migration_is_pending(db):
    out = StringIO()
    call_command("makemigrations", "--dry-run", stdout=out)
    assert "No changes detected" in out.getvalue()


def test_a_database_that_fails_ends_a_command_with_its_first_line():
    with pytest.raises(CommandError, match=r"cannot be used: refused$"), usable_database():
        raise OperationalError("refused\nIs the server running?")
