"""A second implementation of the BaZi facts, sharing no code or table with the engine it checks."""
