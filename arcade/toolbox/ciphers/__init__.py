"""The Caesar shift, and how to crack it."""
