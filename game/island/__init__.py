"""The island game: seven short tactical adventures. Numbers such as G7 name the rules in docs/island-rules.md."""
