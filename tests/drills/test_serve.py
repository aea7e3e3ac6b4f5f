"""The real `serve` command, on SQLite."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.editor import Editor
from tests.server import MANAGE, PASSWORD, Server, environment, eventually, free_port, manage
from tests.support import BAZI, ROOT, SAJU, couple

GOLDEN, RESULT = "en.saju.tier.golden.label", f"{SAJU}result.json?{couple()}"
STARTING = sys.executable, str(ROOT / "tests" / "drills" / "starting.py")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home"), workers=2) as running:
        running.add_editor("hana")
        yield running


def test_one_command_sets_up_and_prints_the_address(server):
    assert server.log.splitlines()[0].startswith(f"Serving on {server.url}/")
    for path in ("/", f"/ko{BAZI}?{couple()}", "/static/site.css", "/static/admin/css/base.css"):
        assert server.get(path)[0] == 200
    assert (server.home / "secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_the_site_answers_as_soon_as_its_address_is_printed(tmp_path, method):
    server = Server(tmp_path, command=STARTING, START_METHOD=method)
    try:
        eventually(lambda: server.log)
        assert (server.log.startswith("Serving on"), server.answers()) == (True, True)
    finally:
        server.kill()


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_worker_that_cannot_start_stops_the_server_with_its_error(tmp_path, method):
    flags = "--port", str(free_port()), "--workers", "2"
    done = manage(tmp_path, "serve", *flags, command=STARTING, START_METHOD=method, BROKEN="yes")
    assert (done.returncode, "Serving on" in done.stdout) == (1, False)
    assert "ModuleNotFoundError: import of compatsite.health" in done.stderr


def test_the_asgi_application_can_be_imported_alone(tmp_path):
    alone = [sys.executable, "-c", "from compatsite.asgi import application"]
    assert subprocess.run(alone, env=environment(tmp_path), cwd=tmp_path).returncode == 0


def test_a_saved_edit_reaches_every_worker(server):
    Editor(server, "hana").save(GOLDEN, "Made for each other")
    eventually(lambda: all("Made for each other" in server.get(RESULT)[1] for _ in range(20)))


def test_with_the_database_locked_visitors_are_served_and_the_draft_comes_back(server):
    hana, path = Editor(server, "hana"), Editor.address(GOLDEN)
    fields = hana.open(path) | {"wording": "My draft"}
    with closing(sqlite3.connect(server.home / "db.sqlite3")) as rival:
        rival.execute("BEGIN EXCLUSIVE")
        assert server.get(RESULT)[0] == 200
        status, html = hana.post(path, fields)
    assert (status, "My draft" in html) == (503, True)
    assert "database is unavailable" in server.log
    assert "Saved." in hana.post(path, fields)[1]


def test_with_the_texts_unreadable_the_last_known_are_served_and_the_log_says_so(server):
    Editor(server, "hana").save(GOLDEN, "Last known")
    eventually(lambda: all("Last known" in server.get(RESULT)[1] for _ in range(20)))
    with closing(sqlite3.connect(server.home / "db.sqlite3")) as database:
        database.execute("ALTER TABLE calculators_historicaltext RENAME TO away")
        eventually(lambda: "serving the last known texts" in server.log)
        assert "Last known" in server.get(RESULT)[1]
        database.execute("ALTER TABLE away RENAME TO calculators_historicaltext")
    eventually(lambda: "available again" in server.log)


@pytest.mark.parametrize("flag", [True, False])
def test_a_busy_port_stops_the_start_with_one_line(server, flag):
    """The port comes from --port, or else from PORT."""
    flags, variable = (["--port", str(server.port)], "unread") if flag else ([], str(server.port))
    done = manage(server.home, "serve", *flags, PORT=variable)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert f"Cannot listen on 127.0.0.1:{server.port}: Address already in use" in line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("COMPATSITE_HTTPS", "maybe"),
        ("COMPATSITE_HOSTS", "https://example.org"),
        ("COMPATSITE_PROXIES", "yes"),
        ("COMPATSITE_SECRET_KEY", "short"),
        ("COMPATSITE_HOME", "/dev/null/home"),
        ("DATABASE_URL", "mysql://user:hunter2@localhost/db"),
        ("DATABASE_URL", "postgres://user:hunter2@localhost:port/db"),
    ],
)
def test_a_wrong_setting_stops_the_start_with_one_line(tmp_path, name, value):
    done = manage(tmp_path, "serve", **{name: value})
    (line,) = done.stderr.splitlines()
    assert (done.returncode, name in line, "hunter2" in line) == (1, True, False)


def test_the_documented_https_settings_pass_djangos_deployment_check(tmp_path):
    settings = {"COMPATSITE_HTTPS": "true", "COMPATSITE_HOSTS": "compat.example.org"}
    done = manage(tmp_path, "check", "--deploy", **settings)
    assert done.stdout.strip() == "System check identified no issues (2 silenced)."


def test_two_first_starts_at_once_do_no_harm(tmp_path):
    starting = Server(tmp_path), Server(tmp_path)
    with starting[0] as one, starting[1] as other:
        one.add_editor("hana")
        hana = Editor(one, "hana")
        hana.url = other.url  # Her session holds there only if both made the same secret key.
        hana.save(GOLDEN, "Twice started")
        assert "Traceback" not in one.log + other.log


def test_commands_print_on_a_western_console(server):
    western = {"PYTHONIOENCODING": "cp1252"}
    replay = manage(server.home, "replay", "--cases", "1", "--json", **western)
    assert json.loads(replay.stdout)["results"]["cases"] == 1
    added = manage(server.home, "addeditor", "하나", stdin=PASSWORD, **western)
    assert added.returncode == 0, added.stderr


def test_stopping_prints_no_traceback_though_the_process_lingers(tmp_path):
    lingering = (
        "import gc, runpy, sys, threading; sys.argv.pop(0); "
        "runpy.run_path(sys.argv[0], run_name='__main__'); gc.collect(); "
        "[thread.join() for thread in threading.enumerate() if thread.name == 'workers']"
    )
    python, script = MANAGE
    with Server(tmp_path, command=(python, "-c", lingering, script)) as stopped:
        stopped.process.terminate()
        assert stopped.process.wait(30) == 0
        assert "Traceback" not in stopped.log
