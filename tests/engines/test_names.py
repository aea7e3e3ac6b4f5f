import json

import pytest

from calculators.engines import names
from tests.support import DATA

CONTRACT = json.loads((DATA / "name-contract.json").read_text())
ACCEPTED = [row for row in CONTRACT if "__error" not in row["expect"]]
REFUSED = [row for row in CONTRACT if "__error" in row["expect"]]


def test_the_engine_gives_what_the_published_contract_gives_for_all_81_pairs_of_numbers():
    seen = set()
    for row in ACCEPTED:
        match = names.match(*row["names"])
        seen.add((match.first.number, match.second.number))
        assert row["expect"] == {
            "nameNumber1": match.first.number,
            "nameNumber2": match.second.number,
            "score": match.score,
            "difference": match.difference,
            "verdict": match.band.verdict,
        }
    assert len(seen) == 81


@pytest.mark.parametrize("pair", [row["names"] for row in REFUSED], ids=ascii)
def test_the_engine_refuses_what_the_published_contract_refuses(pair):
    with pytest.raises(names.InputError):
        names.match(*pair)


def test_jordan_adds_up_to_26_and_reduces_to_8():
    assert names.name_number("Jordan").sums == (26, 8)


def test_opposites_is_kept_below_45():
    assert (names.band_for(44).verdict, names.band_for(45).verdict) == ("Opposites", "Workable")
