"""Texts that read the same from both ends."""
