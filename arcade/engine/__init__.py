"""The loop, scenes, keys and drawing: all that knows about terminals."""
