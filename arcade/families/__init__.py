"""What a few games share."""
