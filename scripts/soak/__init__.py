"""Whole games under every mix of options, to find one that crashes or never ends."""
