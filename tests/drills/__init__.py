"""Slow checks that CI runs apart from the README's test command: `uv run pytest tests/drills`."""
