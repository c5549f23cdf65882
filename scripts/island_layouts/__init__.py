"""Finds new layouts for maps/generator/layouts.txt."""
