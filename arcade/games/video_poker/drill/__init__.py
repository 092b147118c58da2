"""The drill: twenty decisions, each corrected at once."""
