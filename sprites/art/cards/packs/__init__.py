"""The loot, companions and events of the packs, one module to a pack."""
