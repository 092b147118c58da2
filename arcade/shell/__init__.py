"""The screens around the games, and the link between games and the store."""
