"""The Grand Voyage: the islands, a camp at the mouth of the cave, and the caverns (docs/players/voyage.md)."""
