"""The rules of a level that is read from a file. Its screens are in `campaign`."""
