"""Checks of the engines against the replay, and the figures that the pages quote."""
