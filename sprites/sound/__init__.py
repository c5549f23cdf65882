"""Sounds as Python: instruments, scores and effects. `python -m sprites.sound.bake` turns them into OGG files."""
