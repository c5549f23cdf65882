"""What the solo player has beyond the ordinary games."""
