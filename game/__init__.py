"""The rules. Standard library only: no files, no clock and no global random."""
