"""The one vocabulary in which cards, classes, monsters, bosses, rungs and house rules say what they do."""
