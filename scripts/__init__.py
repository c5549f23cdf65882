"""Tools for players and developers; none of them is installed."""
