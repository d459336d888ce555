"""The window as one seat at a table of `cardsuite.play`."""
