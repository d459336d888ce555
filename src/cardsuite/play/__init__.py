"""The game loop, and what each seat is shown. Nothing here needs Qt."""
