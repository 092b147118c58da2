"""The campaign: 24 levels in four worlds, each a text file."""
