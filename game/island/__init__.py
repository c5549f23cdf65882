"""The island game: seven short tactical adventures. Ids such as G7 are rules in docs/players/island-rules.md."""
