"""The first screen, and the lists and error screens behind it."""
