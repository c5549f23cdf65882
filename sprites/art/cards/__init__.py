"""What the cats find in the caverns: monsters, events and loot."""
