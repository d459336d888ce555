"""The built-in games. They arrive through entry points, so nothing imports them."""
