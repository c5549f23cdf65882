"""The screens of the island game."""
