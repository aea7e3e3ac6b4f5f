"""The three compatibility calculators."""
