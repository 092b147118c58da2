"""What games draw with: cards, dice, chips, tiles, charts."""
