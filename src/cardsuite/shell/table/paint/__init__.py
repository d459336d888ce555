"""Drawing the table, and moving what lies on it."""
