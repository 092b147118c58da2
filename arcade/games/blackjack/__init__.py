"""Blackjack, for chips or as a duel, with an exact coach."""
