"""Things that several screens draw."""
