"""The player's files: settings, saves, the archive and the statistics. See docs/files.md."""
