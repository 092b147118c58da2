"""Choosing a file of one's own from the menu."""
