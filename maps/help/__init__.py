"""The texts that teach: notebooks, lessons and tips."""
