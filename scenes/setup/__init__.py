"""Before a game: who plays, and on which map."""
