"""Helpers for the operating system and the installation. None of them draws anything."""
