"""What the players hear: effects, music and the voice that reads aloud."""
