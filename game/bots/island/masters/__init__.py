"""The bots of the rumble and the raid: one search over the spell table, and a short evaluation for each goal."""
