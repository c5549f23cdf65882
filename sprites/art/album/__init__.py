"""The sticker album: a die-cut sticker for each feat."""
