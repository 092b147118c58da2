"""The one local file: scores, saved games and settings."""
