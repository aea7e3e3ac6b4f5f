"""Rebuild calculators/engines/backzone.zip: `uv run tools/build_backzone.py`, on Debian.

Debian compiles the IANA time zone database (public domain) with its `backzone` file. This keeps
each place that is a zone of its own there, but only a link in the tzdata package.
"""

from importlib.resources import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from calculators.engines.zones import BACKZONE_FILE

DEBIAN = Path("/usr/share/zoneinfo")


def names(source: str, kind: str, column: int) -> set[str]:
    return {line.split()[column] for line in source.splitlines() if line.startswith(kind)}


if __name__ == "__main__":
    links = names((files("tzdata") / "zoneinfo" / "tzdata.zi").read_text("utf-8"), "L ", 2)
    zones = names((DEBIAN / "tzdata.zi").read_text("utf-8"), "Z ", 1)
    with ZipFile(BACKZONE_FILE, "w") as archive:
        for key in sorted(key for key in links & zones if "/" in key):
            archive.writestr(ZipInfo(key), (DEBIAN / key).read_bytes(), ZIP_DEFLATED)
