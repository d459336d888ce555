"""What fills the window: the home screen, a game or a review."""
