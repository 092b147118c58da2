"""Go Fish, against players who remember."""
