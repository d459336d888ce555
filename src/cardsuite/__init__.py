"""A desktop card-game suite. Game authors start at `cardsuite.api`."""
