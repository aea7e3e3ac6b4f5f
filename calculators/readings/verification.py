"""The replay's report, with its words."""

from typing import Any

from calculators.copy.lookup import say

LIMITATIONS = ("meaning", "authors", "verdict", "clocks", "library")


def described(findings: dict[str, Any]) -> dict[str, Any]:
    """The receipt covers the findings alone, so it is the same in every language."""
    return {
        **findings,
        "limitations": [str(say(f"bazi.verification.limit.{name}")) for name in LIMITATIONS],
        "claimBoundary": str(say("bazi.verification.claim")),
    }
