"""One score a file, in the notation of `sprites.sound.score`."""
