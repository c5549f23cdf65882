"""The map editor, for islands and mats."""
