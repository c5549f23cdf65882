"""The islands, the adventures and the puzzles."""
