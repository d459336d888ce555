"""The sheets that the shell offers for every game."""
