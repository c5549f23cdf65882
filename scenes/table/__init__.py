"""What every game in progress needs, written once."""
