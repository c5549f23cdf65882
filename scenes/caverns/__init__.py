"""The screens of the caverns game."""
