"""The screens of the rumble and the raid."""
