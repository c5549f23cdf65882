"""What players store: saved games and settings."""
