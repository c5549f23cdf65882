"""The screens for what a family keeps: its games, its profiles and its maps."""
