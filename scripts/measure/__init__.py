"""Writes docs/measurements.md from the output of the table and benchmark scripts."""
