"""The four heroes and their pets: one module for each character, posed by a shared rig."""
