"""A table shared with friends' browsers: the server, the room around the table, and the guests' page."""
