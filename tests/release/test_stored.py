"""What editors stored with each release opens whole."""

import json
import sqlite3
from contextlib import closing
from hashlib import sha256

import pytest
from bs4 import BeautifulSoup
from django.core.management import call_command
from django.db import connection

from calculators.site.choices import reserved_addresses
from calculators.storage.last_known import last_known
from calculators.storage.renamed import id_today, key_today
from calculators.text.catalogue import texts
from calculators.text.shipped import shipped
from tests.editing.desk import Desk
from tests.editor import Editor
from tests.release.recorded import recorded, unpacked
from tests.release.stored import contents
from tests.server import Server, eventually, manage
from tests.support import BAZI, ROOT

pytestmark = pytest.mark.slow

PRINT = "import json, tests.release.stored as s; print(json.dumps(s.contents()))"
RELEASES = (1, 2)
MIGRATIONS = {
    "0001_initial.py": "17ba5d1f7b02d0cab54176facf9e69443fda7e903b9718d946f76978ff7f8dcf",
    "0002_documents_and_drafts.py": (
        "3d12bd3a94255b98edaa7fd9bb0568fbe1c0ac2cbe71d518797c55d879ba5886"
    ),
}
NICKNAME = "form.field.nickname.label"


def stored(release):
    """What the release held, under today's keys."""
    parts = recorded(release, "stored")
    parts.pop("labels", None)
    for part in parts.keys() & {"edits", "drafts"}:
        parts[part] = {id_today(name): row for name, row in parts[part].items()}
    for row in parts["history"].values():
        row[1] = key_today(row[1])
    return parts


def lost(old, found):
    return {name: row for name, row in old.items() if found.get(name) not in (row, moved(row))}


def moved(row):
    """A page's row, once it has made way for one of our routes. Any other row is as it was."""
    match row:
        case [{"address": address} as changes, {}, _editor] if address in reserved_addresses():
            return [changes | {"address": f"our-{address}"}, {"moved-from": address}, "An upgrade"]
    return row


@pytest.fixture(scope="module", params=RELEASES)
def upgraded(request, tmp_path_factory):
    """Today's server, started on a release's database."""
    home = tmp_path_factory.mktemp("release")
    with closing(sqlite3.connect(home / "db.sqlite3")) as database:
        database.executescript(unpacked(request.param, "database.sql"))
    with Server(home) as server:
        yield request.param, server


def test_an_upgrade_keeps_everything_and_its_editors_go_on(upgraded):
    release, server = upgraded
    done = manage(server.home, "shell", "--verbosity", "0", "--command", PRINT)
    found = json.loads(done.stdout)
    for part, old in stored(release).items():
        assert old, part
        assert lost(old, found[part]) == {}, part

    assert server.get(f"{BAZI}how-it-works/")[1].count({1: "Edit-", 2: "†"}[release]) > 50
    pages = [row[0] for row in stored(release).get("documents", {}).values()]
    titles = [page["title-en"] for page in pages if page.get("text-en") == "Written by us."]
    for link in BeautifulSoup(server.get("/")[1], "lxml").select("footer nav a"):
        if link.text in titles and f"<h1>{link.text}</h1>" in server.get(link["href"])[1]:
            titles.remove(link.text)
    assert titles == []
    Editor(server, "hana").save("ko.site.home.text", "새로 쓴 글")
    eventually(lambda: "새로 쓴 글" in server.get("/ko/")[1])
    with Editor(server, "owner").browser.open(f"{server.url}/admin/auth/user/") as accounts:
        assert ">hana</a>" in accounts.read().decode()


@pytest.mark.parametrize("release", RELEASES)
def test_a_backup_restores_everything_with_its_history(db, tmp_path, release):
    (tmp_path / "edits.json").write_text(unpacked(release, "backup.json"), "utf-8")
    call_command("restore", tmp_path / "edits.json")
    old, found = stored(release), contents()
    assert found["edits"] == old["edits"]
    for part in old.keys() - {"accounts", "drafts"}:  # No backup holds these.
        assert lost(old[part], found[part]) == {}, part

    listed = BeautifulSoup(Desk("wei").client.get("/admin/calculators/retired/").text, "lxml")
    retired = {name for name in old["edits"] if name.partition(".")[2] not in texts()}
    shown = {section["id"]: section.select_one(".source") for section in listed.select("section")}
    assert {name: shown[name].text for name in retired} == {
        name: old["edits"][name][0] for name in retired
    }


def test_each_label_has_a_name_of_its_own_with_the_meaning_that_it_had():
    labels = recorded(2, "stored")["labels"]
    names = {key_today(key): english for key, english in labels.items()}
    assert (len(names), names.keys() & labels.keys()) == (len(labels), set())
    assert names[NICKNAME] == "Nickname"
    unchanged = [name for name, english in names.items() if shipped("en").get(name) == english]
    assert len(unchanged) > 0.85 * len(names)  # The rest have been reworded or retired since.


def test_the_last_known_texts_of_a_release_are_served_while_the_database_is_away(
    settings, tmp_path
):
    settings.COMPATSITE_HOME = tmp_path
    kept = recorded(2, "last-known")
    kept["database"] = [str(connection.settings_dict[part]) for part in ("HOST", "PORT", "NAME")]
    (tmp_path / "last-known.json").write_text(json.dumps(kept), "utf-8")
    assert last_known().snapshot().wordings[f"en.{NICKNAME}"] == "Nickname†"


def test_the_last_known_texts_of_a_release_can_be_restored(db, tmp_path):
    (tmp_path / "kept.json").write_text(unpacked(2, "last-known.json"), "utf-8")
    call_command("restore", tmp_path / "kept.json")
    kept, found = recorded(2, "last-known"), contents()
    assert {name: row[0] for name, row in found["edits"].items()} == {
        id_today(name): wording for name, wording in kept["wordings"].items()
    }
    assert found["documents"].keys() == kept["documents"].keys()
    assert found["uploads"].keys() == kept["images"].keys()


@pytest.mark.parametrize("name", MIGRATIONS)
def test_a_released_migration_is_unchanged(name):
    source = (ROOT / "calculators" / "migrations" / name).read_text("utf-8")
    assert sha256(source.encode()).hexdigest() == MIGRATIONS[name]
