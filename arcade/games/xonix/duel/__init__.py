"""The duel: two markers in one sea."""
