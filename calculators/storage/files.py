import os
from collections.abc import Iterable
from pathlib import Path
from tempfile import mkstemp


def write_whole(file: Path, pieces: Iterable[bytes]) -> None:
    """The file is either as it was, or whole: a full disk or a crash leaves nothing between.

    It holds the keys of sealed links, so a new one is its owner's alone, and none is everyone's.
    """
    if file.exists() and not file.is_file():  # A pipe or a device cannot be replaced.
        file.write_bytes(b"".join(pieces))
        return
    file = file.resolve()
    descriptor, name = mkstemp(dir=file.parent, prefix=f".{file.name}.")
    try:
        with os.fdopen(descriptor, "wb") as new:
            new.writelines(pieces)
            new.flush()
            os.fsync(descriptor)
        if file.exists():
            Path(name).chmod(file.stat().st_mode & 0o770)
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)
