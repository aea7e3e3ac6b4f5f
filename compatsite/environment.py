"""Reading the environment. A wrong value raises ImproperlyConfigured with one clear line."""

import os
import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management.utils import get_random_secret_key
from environ import Env
from filelock import FileLock
from platformdirs import user_data_path

DATABASE_TIMEOUT_S = 3


def flag(name: str) -> bool:
    value = os.environ.get(name, "").strip().lower()
    if value not in ("", "0", "false", "no", "off", "1", "true", "yes", "on"):
        raise ImproperlyConfigured(f"{name} must be true or false, not {value!r}.")
    return value in ("1", "true", "yes", "on")


def hosts() -> list[str]:
    names = os.environ.get("COMPATSITE_HOSTS", "").replace(",", " ").split()
    for name in names:
        if not re.fullmatch(r"\*|[\w.-]+|\[[\da-fA-F:]+\]", name):
            raise ImproperlyConfigured(
                f"COMPATSITE_HOSTS takes host names without scheme or port, not {name!r}."
            )
    return [*names, "localhost", "127.0.0.1", "[::1]"]


def home() -> Path:
    folder = Path(os.environ.get("COMPATSITE_HOME") or user_data_path("compatsite")).expanduser()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"COMPATSITE_HOME cannot be used: {error}.") from None
    return folder.resolve()


def secret_key(folder: Path) -> str:
    if key := os.environ.get("COMPATSITE_SECRET_KEY"):
        if len(key) < 50:
            raise ImproperlyConfigured("COMPATSITE_SECRET_KEY must have at least 50 characters.")
        return key
    file = folder / "secret-key"
    try:
        with FileLock(folder / "secret-key.lock"):
            file.touch(mode=0o600)
            if not file.read_text("ascii"):
                file.write_text(get_random_secret_key(), "ascii")
            return file.read_text("ascii")
    except OSError as error:
        raise ImproperlyConfigured(f"COMPATSITE_HOME cannot be used: {error}.") from None


def database(folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL")
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "db.sqlite3",
            # IMMEDIATE makes a save take the write lock before it checks for a rival edit.
            "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": DATABASE_TIMEOUT_S},
        }
    wrong = "DATABASE_URL must look like postgres://user:password@host:5432/name."
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(wrong)
    if not find_spec("psycopg"):
        raise ImproperlyConfigured("DATABASE_URL needs compatsite's `postgres` extra installed.")
    try:
        config: dict[str, Any] = Env.db_url_config(url)
    except ValueError:
        raise ImproperlyConfigured(wrong) from None
    if not config.get("NAME"):
        raise ImproperlyConfigured(wrong)
    # A server that vanishes, or a lock that is never released, must not hold a thread for ever.
    config["OPTIONS"] = {
        "connect_timeout": DATABASE_TIMEOUT_S,
        "tcp_user_timeout": DATABASE_TIMEOUT_S * 1000,
        "options": f"-c lock_timeout={DATABASE_TIMEOUT_S}s",
    } | config.get("OPTIONS", {})
    return config
