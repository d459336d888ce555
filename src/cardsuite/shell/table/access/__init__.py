"""The table for the keyboard's focus and for screen readers."""
