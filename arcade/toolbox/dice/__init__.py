"""The dice roller: notation, rolls and exact odds."""
