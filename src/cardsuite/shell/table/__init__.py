"""The table that all games share: drawing, motion, mouse, keyboard and screen reader."""
