"""Trains the Spades networks by self-play: `python -m tools.train_spades`."""
