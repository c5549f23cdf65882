"""Input, drawing, text, widgets and tweens."""
