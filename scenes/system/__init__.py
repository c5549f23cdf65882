"""Dealings with the operating system that have no screen of their own."""
