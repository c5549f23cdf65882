"""What the screens of every game in progress share: turns and playback, hints, tips, the log, pause and replay."""
