"""The record, the driving of a game through it, and the process in which bots think."""
