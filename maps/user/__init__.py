"""The players' own maps folder."""
