"""Study: a few cards each day, each asked again when it is about to be forgotten."""
