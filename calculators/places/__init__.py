"""Birthplaces by name: a shipped index of GeoNames towns, its search and its builder."""
