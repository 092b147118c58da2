"""Watching a finished game again, or writing it as a cast."""
