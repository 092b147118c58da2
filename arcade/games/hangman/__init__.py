"""Hangman: find the word, one letter at a time."""
