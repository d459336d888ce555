"""Draws and synthesises everything in resources/. Run `python -m tools.art` from the project's root."""
