"""Deduce: find a five-letter word in six guesses, and learn how well you reasoned."""
