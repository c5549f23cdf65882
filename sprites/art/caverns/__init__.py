"""The cave game's mat, tiles, icons and scenes: warm rock, candlelight and cats' things."""
