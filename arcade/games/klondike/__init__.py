"""Klondike: turn up the hidden cards, with a stock to draw from."""
