"""Adventures 8 and 9, the rumble and the raid. All of it is ours: docs/players/masters.md has the rules."""
