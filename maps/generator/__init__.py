"""New islands and mats from a seed, the same on every machine."""
