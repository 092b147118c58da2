"""A reader for each format. Each returns a `Table`, or None for a file that is not its own."""
