"""Games as files: where each kind is saved, and the archive of those that were replaced."""
