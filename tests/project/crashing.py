"""`manage.py`, but with a name engine that crashes and quotes its input."""

from calculators.engines import names
from compatsite.cli import main


def crash(*typed):
    try:
        raise KeyError(typed)
    except KeyError as error:
        raise ValueError(f"cannot match {typed}") from error


names.match = crash

if __name__ == "__main__":
    main()
