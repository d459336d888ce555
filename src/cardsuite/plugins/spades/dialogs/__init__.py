"""The sheets that Spades adds to the window."""
