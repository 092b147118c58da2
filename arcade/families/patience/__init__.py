"""What Klondike and FreeCell share: the rules of building, the search, and the table."""
