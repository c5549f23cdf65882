"""Everything that is kept on the players' disk: saved games, profiles, albums, solo runs and settings."""
