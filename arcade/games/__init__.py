"""One folder for each game. None imports another."""
