"""Making maps inside the game: drafts, what they lack, and their Tiled files. Nothing here needs a window."""
