"""Turning clicks, drags and keys into moves."""
