"""Substances that only the figures are made of."""

from sprites.palette import Material

SNOW = Material("#ffffff", "#fbf8ff", "#d5cfec")
STEEL = Material("#ffffff", "#d3e2f5", "#93a5d0")
LEATHER = Material("#c07a45", "#9a5734", "#6e3a2e")
ROSE = "#ff9fb4"
