"""The family's profiles, with their albums, paints and dice."""
