"""The one local file: players, scores, saved games, replays, memory and settings."""
