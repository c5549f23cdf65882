"""The four islands and the title view: ground, obstacles, shores and decoration."""
