import pytest

from calculators.verification import figures


def test_the_stored_figures_are_not_stale():
    assert figures.stored() == figures.compute(), "run `uv run manage.py figures`"


def test_the_default_replay_is_the_240_pairs_of_seed_20260925_and_all_match():
    scope, results = (figures.stored()["replay"][part] for part in ("scope", "results"))
    assert (scope["seed"], list(scope["composition"].values())) == (20260925, [200, 20, 20])
    assert results["casesFullyMatched"] == 240


def test_base_rates_agree_with_an_earlier_independent_simulation():
    shares = figures.stored()["rates"]["facts"]
    found = [shares[name] for name in ("stem-control", "clash", "trine")]
    assert found == pytest.approx([0.995, 0.75, 0.36], abs=0.015)
