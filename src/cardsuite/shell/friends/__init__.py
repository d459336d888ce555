"""Play with Friends in the window: setting a table up, its lobby, and the host's seat at it."""

HOSTING_MEMO = "hosting"
"""The game of the open table. Found at the start, it means that the window was killed while it hosted."""
