"""The exact calculator and the players built on it. The only part of Blackjack that needs NumPy."""
