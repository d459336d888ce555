"""Blackjack's own sheets. The only part of it that needs Qt."""
