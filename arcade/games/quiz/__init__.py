"""Questions and answers: built in, or from a file of the player's."""
