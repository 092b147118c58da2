"""The SQLite file itself: opening, queueing, upgrading, merging, salvage and backups."""
