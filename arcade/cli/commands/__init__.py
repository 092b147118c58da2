"""The commands that print. A run loads only the module of the one that it names."""
