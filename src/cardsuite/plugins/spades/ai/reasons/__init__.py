"""The coach's words. Each sentence rests on the position or on the play-outs."""
