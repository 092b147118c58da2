"""Unscramble: put the tiles in order."""
