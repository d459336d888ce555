"""The computer players. Nothing here is imported until one of them has to move."""
