"""The window: chooser, table, menus and sheets. It knows no game by name."""
